#include "core/analysis/sweep.h"

#include "core/analysis/make_sheet.h"
#include "core/analysis/plan_check.h"
#include "core/analysis/stat_flags.h"
#include "core/model/find.h"

#include <cmath>
#include <set>

namespace yunque {
namespace {

constexpr double mostPoints = 100'000;
constexpr double chartPoints = 60;

std::vector<Flag> hiddenByPins(const Bout& bout, StatRef stat) {
    const GameInfo& game = bout.rules->info();
    std::vector<Flag> flags;
    for (const Pin& pin : bout.matchup.fighter(stat.side).build->pins) {
        if (hides(game, pin, stat.stat)) {
            const std::string& id = game.stats[stat.stat].id;
            flags.push_back({
                .kind = FlagKind::Advice,
                .message = {"pin_hides_sweep",
                            {{"pinned", statTerm(game.stats[pin.stat].id)},
                             {"stat", statTerm(id)}}},
                .stat = id,
                .side = stat.side,
            });
        }
    }
    return flags;
}

std::vector<double> chartValues(std::span<const Bout> bouts, StatRef stat) {
    const StatInfo& info = bouts.front().rules->info().stats[stat.stat];
    double low = info.base;
    double high = info.base + info.chartTo;

    std::set<double> values;
    for (const Bout& bout : bouts) {
        const double current = bout.matchup.total(stat);
        values.insert(current);
        low = std::min(low, current);
        high = std::max(high, current * 1.1);
    }
    const double usualHigh = high;
    for (const Bout& bout : bouts) {
        const std::optional<double> limit = bout.rules->limit(bout.matchup, stat);
        if (limit && *limit >= low && *limit <= usualHigh * 1.4) {
            values.insert(*limit);
            high = std::max(high, *limit * 1.2);
        }
    }

    const double step = std::max(1.0, roundStep((high - low) / chartPoints));
    const double last = std::min(std::ceil(high / step - 1e-9) * step, info.largest());
    for (const double value : steppedValues(std::floor(low / step) * step, last, step)) {
        values.insert(value);
    }
    return {values.begin(), values.end()};
}

} // namespace

bool Sweep::deadPastLimit() const {
    if (!limit || points.empty() || points.back().x <= *limit) {
        return false;
    }
    return std::ranges::all_of(points, [&](const SweepPoint& point) {
        return point.x < *limit || point.damage.mean == points.back().damage.mean;
    });
}

Sweep sweep(const Bout& bout, StatRef stat, std::span<const double> values,
            const Cancelled& cancelled) {
    const RuleSet& rules = *bout.rules;
    Sweep result{
        .stat = stat,
        .current = bout.matchup.total(stat),
        .limit = rules.limit(bout.matchup, stat),
        .flags = hiddenByPins(bout, stat),
    };

    Matchup varied = bout.matchup;
    for (const double value : values) {
        if (cancelled && cancelled()) {
            break;
        }
        checkValue(rules.info().stats[stat.stat], value);
        varied.fighter(stat.side) =
            withPin(rules, bout.matchup.fighter(stat.side), {stat.stat, value});
        result.points.push_back({value, summarize(rules.hits(varied).front().damage)});
    }
    return result;
}

std::vector<double> steppedValues(double from, double to, double step) {
    if (!(from <= to)) {
        throw Refusal({"sweep_backwards", {{"low", from}, {"high", to}}});
    }
    if (!(step > 0)) {
        throw Refusal({"sweep_step", {{"found", step}}});
    }
    if (!((to - from) / step <= mostPoints)) {
        throw Refusal({"sweep_too_long", {{"limit", mostPoints}}});
    }

    std::vector<double> values;
    for (int i = 0; from + i * step < to; ++i) {
        values.push_back(from + i * step);
    }
    values.push_back(to);
    return values;
}

std::vector<Sweep> chartSweeps(std::span<const Bout> bouts, StatRef stat,
                               const Cancelled& cancelled) {
    const std::vector<double> values = chartValues(bouts, stat);
    std::vector<Sweep> sweeps;
    for (const Bout& bout : bouts) {
        sweeps.push_back(sweep(bout, stat, values, cancelled));
    }
    return sweeps;
}

double roundStep(double rough) {
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= rough) {
            return factor * power;
        }
    }
    return 10 * power;
}

} // namespace yunque
