#include "core/analysis/blanks.h"

#include "core/sheets/make_sheet.h"

#include <cmath>
#include <set>

namespace yunque {
namespace {

/// At the mid roll, which is cheap on any skill.
double meanAtMidRoll(const RuleSet& rules, Matchup matchup) {
    matchup.roll = Roll::Mid;
    return rules.summaries(matchup).front().damage.mean;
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
    for (const Step& step : steps) {
        for (const StatRef& read : step.reads) {
            const StatInfo& stat = game.stats[read.stat];
            if (read.side != side) {
                continue;
            }
            if (stat.role != StatRole::Derived || stat.typed) {
                stats.insert(read.stat);
                continue;
            }
            for (const std::string& part : stat.from) {
                if (feeds(resolved, game.indexOf(part), read)) {
                    stats.insert(game.indexOf(part));
                }
            }
        }
    }
    if (side == Side::Target) {
        stats.insert(game.indexOf(maxHpStat));
    }
    return {stats.begin(), stats.end()};
}

std::vector<StatIndex> blanksThatMatter(const ResolvedMatchup& resolved, Side side) {
    const RuleSet& rules = *resolved.rules;
    const GameInfo& game = rules.info();
    const double mean = meanAtMidRoll(rules, resolved.matchup);

    std::vector<StatIndex> blanks;
    for (const StatIndex stat : statsRead(resolved, rules.steps(resolved.matchup, {}), side)) {
        if (resolved.sheet(side).known[stat] || game.stats[stat].unit == Unit::Multiplier) {
            continue;
        }
        const Result<double> changed = attempt([&] {
            Matchup other = resolved.matchup;
            other.fighter(side) = raised(resolved, {side, stat});
            return meanAtMidRoll(rules, other);
        });

        // Only the low end of a range is refused, for passing its high end, which is listed too.
        if (changed.value_or(mean) != mean || game.stats[stat].id == maxHpStat) {
            blanks.push_back(stat);
        }
    }
    return blanks;
}

} // namespace yunque
