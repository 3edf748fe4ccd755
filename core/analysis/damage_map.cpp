#include "core/analysis/damage_map.h"

#include "core/analysis/hit_report.h"
#include "core/analysis/sweep.h"
#include "core/sheets/make_sheet.h"

namespace yunque {
namespace {

constexpr double mapColumns = 20;
constexpr double mapRows = 15;

/// Round steps over the stat's usual range, widened to take in every fighter.
std::vector<double> axisOf(const GameInfo& game, StatIndex stat, std::span<const Fighter> fighters,
                           double steps) {
    double low = game.stats[stat].base;
    double high = low + game.stats[stat].chartTo;
    for (const Fighter& fighter : fighters) {
        low = std::min(low, fighter.totals[stat]);
        high = std::max(high, fighter.totals[stat]);
    }
    const double step = std::max(1.0, roundStep((high - low) / steps));
    return steppedValues(std::floor(low / step) * step, std::ceil(high / step) * step, step);
}

double damageIn(const RuleSet& rules, const Matchup& matchup) {
    return matchup.isWholeFight() ? rules.fights().pressure(matchup).dps
                                  : castOf(rules.summaries(matchup)).mean;
}

} // namespace

std::optional<DamageMap> damageMap(std::span<const ResolvedMatchup> matchups,
                                   std::span<const Fighter> rivals, const Cancelled& cancelled) {
    const RuleSet& rules = *matchups.front().rules;
    const StatRef resistance = rules.defaultCharts(matchups.front().matchup).front().stat;
    const std::optional<StatIndex> defense = rules.info().findStat("total_defense");
    if (!defense || resistance.side != Side::Target || resistance.stat == *defense) {
        return std::nullopt;
    }

    DamageMap map{resistance, ofTarget(*defense)};
    std::vector<Fighter> shown(rivals.begin(), rivals.end());
    for (const Fighter& rival : rivals) {
        map.rivals.push_back({rival.totals[resistance.stat], rival.totals[*defense]});
    }
    for (const ResolvedMatchup& resolved : matchups) {
        shown.push_back(resolved.matchup.target);
    }
    map.x = axisOf(rules.info(), resistance.stat, shown, mapColumns);
    map.y = axisOf(rules.info(), *defense, shown, mapRows);

    for (const ResolvedMatchup& resolved : matchups) {
        std::vector<double>& means = map.mean.emplace_back();
        Matchup varied = resolved.matchup;
        for (const double y : map.y) {
            if (isCancelled(cancelled)) {
                return std::nullopt;
            }
            for (const double x : map.x) {
                varied.target =
                    withPins(rules, resolved.matchup.target, {{resistance.stat, x}, {*defense, y}});
                means.push_back(damageIn(rules, varied));
            }
        }
    }
    return map;
}

} // namespace yunque
