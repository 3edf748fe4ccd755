#include "app/document/comparison.h"

#include "app/document/advisor.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"

namespace yunque {

namespace {

std::optional<double> meanOfAnswer(const MatchupInput& input, const ResolvedMatchup& resolved) {
    if (!resolved.rules->info().playersFight) {
        return std::nullopt;
    }
    const Result<double> mean = attempt([&] {
        const Objective both = GoalInput{input, Goal::Survival}.objective();
        return castOf(resolved.rules->summaries(both.rivals.front().taken)).mean;
    });
    return mean ? std::optional(*mean) : std::nullopt;
}

std::vector<Comparison::Entrant>
entrantsOf(const Comparison::Input& input,
           const Running<std::vector<Comparison::Entrant>>& running) {
    std::vector<Comparison::Entrant> entrants;
    for (qsizetype place = 0; place < input.titles.size() && !running.cancelled(); ++place) {
        Comparison::Entrant& one = entrants.emplace_back(
            Comparison::Entrant{input.titles[place], input.matchups[place].resolve()});
        if (one.resolved.matchup.isWholeFight()) {
            one.fight = sustainedOf(*one.resolved.rules, one.resolved.matchup);
            if (const auto duel = attempt([&] {
                    return timelineOf(one.resolved, input.potions ? std::nullopt : std::optional(0),
                                      running.cancelled);
                })) {
                one.wins = input.side == Side::Attacker ? duel->win : duel->lose;
            }
        } else {
            one.report = reportHit(one.resolved);
            if (const KillReport kill = reportKill(one.resolved, one.report.hits); kill.odds) {
                one.hitsToKill = kill.odds->expectedHits();
            }
            one.report.hits.clear();
            one.struckBack = meanOfAnswer(input.matchups[place], one.resolved);
        }
    }
    return entrants;
}

std::optional<DamageMap> mapOf(const Comparison::MapInput& input,
                               const Running<std::optional<DamageMap>>& running) {
    if (input.compared.matchups.size() < 2) {
        return std::nullopt;
    }
    std::vector<ResolvedMatchup> matchups;
    for (MatchupInput one : input.compared.matchups) {
        // Whichever side they are on, it is their own damage that is mapped.
        if (input.compared.side == Side::Target) {
            std::swap(one.request.attacker, one.request.target);
            std::swap(one.request.set, one.request.targetSet);
            one.request.attack = one.request.attack == rotationAttack ? rotationAttack : "";
        }
        matchups.push_back(one.resolve());
    }
    std::vector<Fighter> rivals;
    rivals.reserve(input.rivals.size());
    for (const Character& rival : input.rivals) {
        rivals.push_back(makeSheet(*matchups.front().rules, rival).fighter);
    }
    return damageMap(matchups, rivals, running.cancelled);
}

} // namespace

Comparison::Comparison(Selection& selection, Workers& workers)
    : entrants(
          workers, Priority::Detail, [this] { return input(); }, entrantsOf),
      charts(
          workers, Priority::Detail,
          [this] {
              Input compared = input();
              return ChartsInput{m_selection.input(), m_selection.view().charts,
                                 std::move(compared.matchups), compared.titles};
          },
          sweepCharts),
      map(
          workers, Priority::Detail, [this] { return mapInput(); }, mapOf),
      m_selection(selection) {}

std::vector<Comparison::Candidate> Comparison::candidates() const {
    const View::Compare& asked = m_selection.view().compare;
    const Character& first = m_selection.on(asked.side);
    const Character& opponent = m_selection.on(opposite(asked.side));

    std::vector<Candidate> all;
    int ticks = 0;
    const auto add = [&](const Character& character, const std::string& set) {
        Candidate candidate{{character.id, set}, qs(character.name)};
        if (character.gearSets.size() > 1) {
            candidate.title += QStringLiteral(" · ") + qs(set);
        }
        const bool byDefault =
            &character == &first || (first.gearSets.size() < 2 && &character != &opponent);
        candidate.ticked = ticks < mostEntrants &&
                           (asked.ticked ? contains(*asked.ticked, candidate.who) : byDefault);
        ticks += candidate.ticked ? 1 : 0;
        all.push_back(std::move(candidate));
    };
    const auto addSets = [&](const Character& character) {
        if (character.gearSets.empty()) {
            add(character, {});
        }
        for (const GearSet& set : character.gearSets) {
            add(character, set.name);
        }
    };

    addSets(first);
    for (const Character& character : m_selection.document().characters()) {
        if (&character != &first) {
            addSets(character);
        }
    }
    return all;
}

bool Comparison::tick(const View::Entrant& who, bool ticked) {
    std::vector<View::Entrant> list;
    for (const Candidate& candidate : candidates()) {
        if (candidate.who == who ? ticked : candidate.ticked) {
            list.push_back(candidate.who);
        }
    }
    if (std::ssize(list) > mostEntrants) {
        m_selection.document().refuse(tr("Up to %1 can be compared at once.").arg(mostEntrants));
        return false;
    }
    return m_selection.changeView([&](View& view) { view.compare.ticked = list; });
}

Comparison::Input Comparison::input() const {
    Input made{.side = m_selection.view().compare.side, .potions = m_selection.view().potions};
    for (const Candidate& candidate : candidates()) {
        if (candidate.ticked) {
            made.matchups.push_back(matchupOf(candidate.who));
            made.titles << candidate.title;
        }
    }
    return made;
}

Comparison::MapInput Comparison::mapInput() const {
    const Character& opponent = m_selection.on(opposite(m_selection.view().compare.side));
    MapInput made{input(), {dressedIn(opponent)}};
    for (const Character& one : m_selection.document().characters()) {
        if (one.rival && &one != &opponent) {
            made.rivals.push_back(dressedIn(one));
        }
    }
    return made;
}

MatchupInput Comparison::matchupOf(const View::Entrant& who) const {
    const Character& character = *m_selection.document().find(who.character);
    MatchupRequest request = m_selection.request();
    request.targetAttack.clear();
    if (m_selection.view().compare.side == Side::Target) {
        request.target = character.name;
        request.targetSet = who.set;
    } else {
        const std::string& attack = m_selection.resolved().matchup.attack;
        request.attacker = character.name;
        request.set = who.set;
        request.attack =
            m_selection.isWholeFight() || hasAttack(m_selection.game(), character, attack)
                ? attack
                : std::string();
    }
    return {m_selection.document().plan(), request};
}

} // namespace yunque
