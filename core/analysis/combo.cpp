#include "core/analysis/combo.h"

#include "core/analysis/hit_report.h"
#include "core/math/convolution.h"

namespace yunque {
namespace {

/// By doubling, so a thousand hits take some twenty sums.
Distribution repeated(const Distribution& hit, int count) {
    if (count == 1) {
        return hit;
    }
    const Distribution half = repeated(hit, count / 2);
    return count % 2 == 0 ? sumOf(half, half) : sumOf(sumOf(half, half), hit);
}

} // namespace

Combo comboOf(std::span<const ResolvedMatchup> matchups, const Cancelled& cancelled) {
    const RuleSet& rules = *matchups.front().rules;
    Combo combo{.total = {{0, 1}},
                .hp = whole(hpOf(rules.info(), matchups.front().matchup.target))};
    for (const ResolvedMatchup& resolved : matchups) {
        combo.casts.push_back(castOf(rules.summaries(resolved.matchup)));
        for (const Hit& hit : rules.hits(resolved.matchup)) {
            if (isCancelled(cancelled)) {
                return combo;
            }
            combo.total = sumOf(combo.total, repeated(hit.damage, hit.count));
        }
    }
    if (combo.hp > 0) {
        const auto lethal = std::ranges::lower_bound(combo.total, combo.hp, {}, &Outcome::damage);
        const double chance = uncertain(totalProbability({lethal, combo.total.end()}));
        combo.killChance = lethal == combo.total.end()     ? 0
                           : lethal == combo.total.begin() ? 1
                                                           : chance;
    }
    return combo;
}

} // namespace yunque
