#include "core/analysis/blanks.h"

#include "core/analysis/fight.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"

#include <cmath>
#include <set>

namespace yunque {
namespace {

/// What a blank might change. It is taken at the mid roll, which is cheap on any skill.
std::vector<double> figuresAtMidRoll(const RuleSet& rules, Matchup matchup) {
    matchup.roll = Roll::Mid;
    if (!matchup.isWholeFight()) {
        return {rules.summaries(matchup).front().damage.mean};
    }
    const Sustained fight = sustainedOf(rules, matchup);
    return {fight.dps(Side::Attacker), fight.dps(Side::Target), fight.loss(Side::Attacker),
            fight.loss(Side::Target)};
}

std::vector<StatRef> readsOf(const ResolvedMatchup& resolved, const std::vector<Step>& steps) {
    const RuleSet& rules = *resolved.rules;
    if (resolved.matchup.isWholeFight()) {
        std::vector<StatRef> reads = rules.fights().reads(resolved.matchup);
        for (const StatRef& read : rules.fights().reads(resolved.matchup.reversed())) {
            reads.push_back({opposite(read.side), read.stat});
        }
        return reads;
    }
    std::vector<StatRef> reads{ofTarget(rules.info().indexOf(maxHpStat))};
    for (const Step& step : steps) {
        append(reads, step.reads);
    }
    return reads;
}

/// A value that a player may well have: most of the way up for a stat that all raise, and one
/// good bonus line for the rest.
double likelyValue(const StatInfo& stat) {
    return std::round(stat.chartTo * (stat.role == StatRole::Bonus ? 0.1 : 0.6));
}

Fighter raised(const ResolvedMatchup& resolved, StatRef stat) {
    const double value =
        resolved.matchup.total(stat) + likelyValue(resolved.rules->info().stats[stat.stat]);
    return withPin(*resolved.rules, resolved.matchup.fighter(stat.side), {stat.stat, value});
}

/// Whether it does for this character: a warrior's attack takes nothing from intelligence.
bool feeds(const ResolvedMatchup& resolved, StatIndex part, StatRef derived) {
    return attempt([&] {
               return raised(resolved, {derived.side, part}).totals[derived.stat];
           }).value_or(0) != resolved.matchup.total(derived);
}

} // namespace

std::vector<StatIndex> statsRead(const ResolvedMatchup& resolved, const std::vector<Step>& steps,
                                 Side side) {
    const GameInfo& game = resolved.rules->info();
    std::set<StatIndex> stats;
    std::set<StatIndex> seen;
    for (const StatRef& read : readsOf(resolved, steps)) {
        const StatInfo& stat = game.stats[read.stat];
        if (read.side != side || !seen.insert(read.stat).second) {
            continue;
        }
        if (stat.role != StatRole::Derived || stat.typed || stat.id == maxHpStat) {
            stats.insert(read.stat);
            continue;
        }
        for (const std::string& part : stat.from) {
            if (feeds(resolved, game.indexOf(part), read)) {
                stats.insert(game.indexOf(part));
            }
        }
    }
    return {stats.begin(), stats.end()};
}

std::vector<StatIndex> blanksThatMatter(const ResolvedMatchup& resolved, Side side) {
    const Character& character = resolved.matchup.fighter(side).character();
    if (!character.filledIn.stats.empty() || isMonster(resolved.rules->info(), character)) {
        return {};
    }
    const RuleSet& rules = *resolved.rules;
    const GameInfo& game = rules.info();
    const std::vector<double> today = figuresAtMidRoll(rules, resolved.matchup);
    const std::vector<Step> steps =
        resolved.matchup.isWholeFight() ? std::vector<Step>() : rules.steps(resolved.matchup, {});

    std::vector<StatIndex> blanks;
    for (const StatIndex stat : statsRead(resolved, steps, side)) {
        if (resolved.sheet(side).known[stat] || game.stats[stat].unit == Unit::Multiplier) {
            continue;
        }
        const Result<std::vector<double>> changed = attempt([&] {
            Matchup other = resolved.matchup;
            other.fighter(side) = raised(resolved, {side, stat});
            return figuresAtMidRoll(rules, other);
        });

        // Only the low end of a range is refused, for passing its high end, which is listed too.
        if (changed.value_or(today) != today || game.stats[stat].id == maxHpStat) {
            blanks.push_back(stat);
        }
    }
    return blanks;
}

} // namespace yunque
