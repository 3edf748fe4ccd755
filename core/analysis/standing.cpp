#include "core/analysis/standing.h"

#include "core/analysis/hit_report.h"
#include "core/model/find.h"

namespace yunque {
namespace {

struct AgainstRival {
    const RuleSet& rules;
    const Fighter& rival;
    const MatchupRequest& request;

    std::optional<Matchup> matchup(const Fighter& attacker, const Fighter& target) const {
        std::optional<Matchup> made = attackBy(rules, attacker, request);
        if (made) {
            made->target = target;
        }
        return made;
    }

    double mean(const Fighter& attacker, const Fighter& target) const {
        const std::optional<Matchup> made = matchup(attacker, target);
        return !made                  ? NAN
               : made->isWholeFight() ? rules.fights().pressure(*made).dps
                                      : castOf(rules.summaries(*made)).mean;
    }

    /// Nothing unless the request is for whole fights.
    std::optional<Sustained> fight(const Fighter& member) const {
        const std::optional<Matchup> made = matchup(member, rival);
        return made && made->isWholeFight() ? std::optional(sustainedOf(rules, *made))
                                            : std::nullopt;
    }

    double score(const Fighter& member, Measure measure) const {
        if (measure != Measure::Edge) {
            return measure == Measure::Dealt ? mean(member, rival) : mean(rival, member);
        }
        if (const std::optional<Sustained> whole = fight(member)) {
            return whole->edge();
        }
        return edgeOf(mean(member, rival), mean(rival, member), hpOf(rules.info(), member),
                      hpOf(rules.info(), rival));
    }
};

/// A range's ends change together, or its minimum might pass its maximum.
std::vector<std::vector<StatIndex>> statGroups(const GameInfo& game) {
    std::vector<FigureInfo> figures = game.setFigures;
    for (const SlotInfo& slot : game.slots) {
        append(figures, slot.figures);
    }
    std::vector<std::vector<StatIndex>> groups;
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        const FigureInfo* low = findBy(figures, &FigureInfo::stat, game.stats[stat].id);
        if (low != nullptr && !low->upTo.empty()) {
            groups.push_back({stat, game.indexOf(low->upTo)});
        } else if (findBy(figures, &FigureInfo::upTo, game.stats[stat].id) == nullptr) {
            groups.push_back({stat});
        }
    }
    return groups;
}

/// No stats stands for the build: class, level, weapon type, skills and buffs.
Fighter borrowing(Fighter own, const Fighter& other, const std::vector<StatIndex>& stats) {
    for (const StatIndex stat : stats) {
        own.totals[stat] = other.totals[stat];
    }
    return stats.empty() ? Fighter{other.build, own.totals} : own;
}

} // namespace

Standing standingOf(const RuleSet& rules, const Fighter& member, const Fighter& rival,
                    const MatchupRequest& request) {
    const AgainstRival against{rules, rival, request};
    if (const std::optional<Sustained> fight = against.fight(member)) {
        return {.dealt = fight->dps(Side::Attacker),
                .taken = fight->dps(Side::Target),
                .edge = fight->edge(),
                .secondsToKill = fight->secondsToKill(Side::Attacker),
                .secondsToDie = fight->secondsToKill(Side::Target)};
    }
    Standing standing{against.mean(member, rival), against.mean(rival, member)};
    standing.edge = edgeOf(standing.dealt, standing.taken, hpOf(rules.info(), member),
                           hpOf(rules.info(), rival));
    if (const std::optional<Matchup> matchup = against.matchup(member, rival)) {
        const auto odds = killOddsOf(rules.hitsInSteps(*matchup), whole(hpOf(rules.info(), rival)));
        standing.hitsToKill = odds ? odds->expectedHits() : standing.dealt == 0 ? INFINITY : NAN;
    }
    return standing;
}

double Gap::rest() const {
    double left = first - second;
    for (const Difference& difference : differences) {
        left -= difference.effect;
    }
    return left;
}

Gap explainGap(const RuleSet& rules, const Fighter& first, const Fighter& second,
               const Fighter& rival, const MatchupRequest& request, Measure measure) {
    const AgainstRival against{rules, rival, request};
    Gap gap{against.score(first, measure), against.score(second, measure)};

    std::vector<std::vector<StatIndex>> groups = statGroups(rules.info());
    std::erase_if(groups, [&](const std::vector<StatIndex>& stats) {
        return std::ranges::all_of(
            stats, [&](StatIndex stat) { return first.totals[stat] == second.totals[stat]; });
    });
    groups.emplace_back();

    for (const std::vector<StatIndex>& stats : groups) {
        const double lost = gap.first - against.score(borrowing(first, second, stats), measure);
        const double gained = against.score(borrowing(second, first, stats), measure) - gap.second;
        if (const double effect = (lost + gained) / 2; std::abs(effect) > 1e-9) {
            gap.differences.push_back({stats, effect});
        }
    }
    std::ranges::stable_sort(gap.differences, std::greater(),
                             [](const Difference& one) { return std::abs(one.effect); });
    return gap;
}

std::optional<WorstMatchup> worstMatchup(const Matrix& matrix, std::size_t member) {
    const GameInfo& game = matrix.rules->info();
    const std::string& team = matrix.characters[member].team;
    const bool teams = std::ranges::any_of(
        matrix.characters, [&](const Character& other) { return other.team != team; });
    const bool namedRivals = std::ranges::any_of(matrix.characters, [&](const Character& other) {
        return other.team != team && !other.team.empty();
    });

    std::map<std::string, WorstMatchup> groups;
    for (std::size_t i = 0; i < matrix.size(); ++i) {
        const Character& other = matrix.characters[i];
        const bool otherSide = other.team != team && (!namedRivals || !other.team.empty());
        const bool opposes =
            game.playersFight ? !teams || otherSide : game.classInfo(other.classId).foe;
        const double score = game.playersFight ? matrix.edge(member, i) : matrix.at(member, i).cast;
        if (i != member && opposes && !std::isnan(score)) {
            const Term against =
                game.playersFight ? Term{"class", other.classId} : Term{"name", other.name};
            WorstMatchup& group =
                groups.try_emplace(against.id, WorstMatchup{against}).first->second;
            group.score += (score - group.score) / ++group.rivals;
        }
    }
    const auto worst =
        std::ranges::min_element(groups, {}, [](const auto& group) { return group.second.score; });
    return worst == groups.end() ? std::nullopt : std::optional(worst->second);
}

} // namespace yunque
