#include "core/analysis/ranking.h"

#include "core/edits/typical.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"
#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace yunque {

namespace {

int medianLevel(const RankRequest& request) {
    std::vector<int> levels;
    for (const Character& member : request.members) {
        if (GivenFigures(*request.rules, member).tally().given >=
            fewestFiguresToRank(request.rules->info())) {
            levels.push_back(member.level);
        }
    }
    std::ranges::sort(levels);
    const GameInfo& game = request.rules->info();
    // Rounded, so that one member's new level seldom moves everyone's score.
    constexpr int step = 5;
    return levels.empty()
               ? game.usualLevel
               : std::clamp((levels[levels.size() / 2] + step / 2) / step * step, 1, game.maxLevel);
}

Yardstick yardstickFor(const RankRequest& request, const Ranking* earlier) {
    const RuleSet& rules = *request.rules;
    const GameInfo& game = rules.info();
    Yardstick yardstick{
        &rules,
        {.attack = game.wholeFights ? rotationAttack : "", .situation = request.situation},
        request.rivals};
    std::erase_if(yardstick.rivals, [&](const Character& rival) {
        return game.playersFight && hpOf(game, makeSheet(rules, rival).fighter) <= 0;
    });
    if (yardstick.rivals.empty()) {
        const int level = medianLevel(request);
        const bool made = earlier != nullptr && earlier->yardstick.rules == &rules &&
                          earlier->yardstick.typicalLevel == level;
        yardstick.typicalLevel = level;
        yardstick.rivals = made ? earlier->yardstick.rivals : Typical(rules).rivals(level);
    }
    return yardstick;
}

std::optional<Flag> gravestWaste(const GameInfo& game, const Sheet& sheet) {
    std::optional<Flag> gravest;
    for (const Flag& flag : sheet.flags) {
        const std::optional<StatIndex> stat = game.findStat(flag.stat);
        if (!stat || sheet.fighter.character().filledIn.stats.contains(flag.stat)) {
            continue;
        }
        // Points still add to other things, and what is opposed may yet get past a resistance.
        const StatInfo& info = game.stats[*stat];
        const bool wasted =
            flag.kind == FlagKind::Capped || flag.kind == FlagKind::NoEffect ||
            (flag.kind == FlagKind::Saturated && info.role != StatRole::Primary && !info.opposed);
        if (wasted && (!gravest || flag.kind < gravest->kind)) {
            gravest = flag;
        }
    }
    return gravest;
}

std::vector<Weight> bestLines(const Objective& objective, const Character& member,
                              const Cancelled& cancelled) {
    std::vector<Weight> lines = weigh(objective, member, cancelled).stats;
    std::erase_if(lines, [](const Weight& line) { return line.gain <= 0; });
    // A line that no item takes is advice only for want of any other.
    const auto isMadeUp = [](const Weight& line) { return line.slots.empty(); };
    if (!std::ranges::all_of(lines, isMadeUp)) {
        std::erase_if(lines, isMadeUp);
    }
    lines.resize(std::min<std::size_t>(lines.size(), 2));
    return lines;
}

double placingOf(const std::shared_ptr<const RankedMember>& member) {
    return member->rating ? member->rating->score : -1;
}

} // namespace

std::string FirstFix::stat(const GameInfo& game) const {
    return wasted          ? wasted->stat
           : lines.empty() ? std::string()
                           : game.stats[lines.front().stat].id;
}

int fewestFiguresToRank(const GameInfo& game) {
    return game.playersFight ? 3 : 1;
}

RankedMember assess(const Yardstick& yardstick, const Character& member, bool withFix,
                    const Cancelled& cancelled) {
    const RuleSet& rules = *yardstick.rules;
    const GameInfo& game = rules.info();
    RankedMember ranked{member};
    const Result<void> done = attempt([&] {
        ranked.figures = GivenFigures(rules, member).tally();
        const Sheet sheet = makeSheet(rules, member);
        if (ranked.figures.given < fewestFiguresToRank(game)) {
            return;
        }
        if (game.playersFight && hpOf(game, sheet.fighter) <= 0) {
            throw Refusal({"edge_needs_hp", {{"name", member.name}}});
        }

        Objective objective =
            makeObjective(rules, member, yardstick.rivals, yardstick.request, Goal::Damage);
        const auto scoreBy = [&](Goal goal) {
            objective.goal = goal;
            return objective.score(sheet.fighter);
        };
        Rating rating{.offence = scoreBy(Goal::Damage)};
        rating.defence = game.playersFight ? scoreBy(Goal::Survival) : NAN;
        rating.score = game.playersFight ? scoreBy(Goal::Edge) : rating.offence;
        if (withFix) {
            ranked.fix = {gravestWaste(game, sheet), bestLines(objective, member, cancelled)};
        }
        ranked.rating = rating;
    });
    if (!done) {
        ranked.problem = done.error();
    }
    return ranked;
}

Ranking rank(const RankRequest& request, const RankRun& run) {
    const Yardstick yardstick = yardstickFor(request, run.earlier);
    Ranking ranking{yardstick};
    std::map<std::string_view, std::shared_ptr<const RankedMember>> known;
    if (run.earlier != nullptr && run.earlier->yardstick == ranking.yardstick) {
        for (const std::shared_ptr<const RankedMember>& member : run.earlier->members) {
            known[member->character.name] = member;
        }
    }

    // Fixes are most of the work, so as many members as there are cores are under way at once.
    using Assessed = std::shared_ptr<const RankedMember>;
    const std::size_t cores =
        request.withFixes ? std::max(1U, std::thread::hardware_concurrency()) : 1;
    std::deque<std::future<Assessed>> underWay;
    auto next = request.members.begin();
    while ((next != request.members.end() || !underWay.empty()) && !isCancelled(run.cancelled)) {
        for (; next != request.members.end() && underWay.size() < cores; ++next) {
            const Assessed same = valueOr(known, next->name);
            const bool holds = same && same->character == *next;
            underWay.push_back(std::async(
                holds || cores == 1 ? std::launch::deferred : std::launch::async,
                [&, holds, same, next] {
                    return holds ? same
                                 : std::make_shared<const RankedMember>(
                                       assess(yardstick, *next, request.withFixes, run.cancelled));
                }));
        }
        Assessed member = underWay.front().get();
        underWay.pop_front();
        const auto place =
            std::ranges::upper_bound(ranking.members, placingOf(member), std::greater(), placingOf);
        ranking.members.insert(place, std::move(member));
        if (run.progress && !isCancelled(run.cancelled)) {
            run.progress(ranking);
        }
    }
    return ranking;
}

} // namespace yunque
