#include "core/analysis/sweep.h"

#include "core/model/find.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"
#include "core/sheets/stat_flags.h"

#include "core/analysis/hit_report.h"
#include <cmath>
#include <set>

namespace yunque {
namespace {

constexpr double mostPoints = 100'000;
constexpr double chartPoints = 60;

std::vector<Flag> hiddenByPins(const ResolvedMatchup& resolved, StatRef stat) {
    const GameInfo& game = resolved.rules->info();
    std::vector<Flag> flags;
    for (const Pin& pin : resolved.matchup.fighter(stat.side).build->pins) {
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

/// Each matchup has its own, such as the DEX of its target.
double offsetOf(const ResolvedMatchup& resolved, const ChartInfo& chart) {
    if (chart.id.empty()) {
        return 0;
    }
    const std::vector<ChartInfo> charts = resolved.rules->defaultCharts(resolved.matchup);
    const ChartInfo* own = findBy(charts, &ChartInfo::id, chart.id);
    return own == nullptr ? chart.offset : own->offset;
}

void shift(Sweep& sweep, double offset) {
    sweep.current += offset;
    if (sweep.limit) {
        *sweep.limit += offset;
    }
    for (SweepPoint& point : sweep.points) {
        point.x += offset;
    }
    for (Milestone& milestone : sweep.milestones) {
        milestone.at += offset;
    }
}

std::vector<double> chartValues(std::span<const ResolvedMatchup> matchups, const ChartInfo& chart) {
    const StatRef stat = chart.stat;
    const StatInfo& info = matchups.front().rules->info().stats[stat.stat];
    double low = chart.from.value_or(info.base);
    double high = chart.to.value_or(info.base + info.chartTo);
    std::set<double> values;
    for (const ResolvedMatchup& resolved : matchups) {
        const double current = resolved.matchup.total(stat) + offsetOf(resolved, chart);
        values.insert(current);
        low = std::min(low, current);
        high = std::max(high, current * 1.1);
    }
    for (const Milestone& milestone :
         matchups.front().rules->milestones(matchups.front().matchup, stat)) {
        values.insert(std::clamp(milestone.at, -info.largest(), info.largest()));
        high = std::max(high, milestone.at * 1.05);
    }

    const double usualHigh = high;
    for (const ResolvedMatchup& resolved : matchups) {
        if (const std::optional<double> limit = resolved.rules->limit(resolved.matchup, stat)) {
            if (const double at = *limit + offsetOf(resolved, chart);
                at >= low && at <= usualHigh * 1.4) {
                values.insert(at);
                high = std::max(high, at * 1.2);
            }
        }
    }

    const double step = std::max(1.0, roundStep((high - low) / chartPoints));
    const double last = std::min(std::ceil(high / step - 1e-9) * step, info.largest());
    for (const double value : steppedValues(std::floor(low / step) * step, last, step)) {
        values.insert(value);
    }
    return {values.begin(), values.end()};
}

Side dealerFor(const ResolvedMatchup& resolved, StatRef stat) {
    if (!resolved.matchup.isWholeFight()) {
        return Side::Attacker;
    }
    const GameInfo& game = resolved.rules->info();
    const auto bearsOn = [&](const Matchup& matchup, Side side) {
        return std::ranges::any_of(resolved.rules->fights().reads(matchup), [&](StatRef read) {
            return read.side == side &&
                   (read.stat == stat.stat || hides(game, {read.stat}, stat.stat));
        });
    };
    const bool theirs = !bearsOn(resolved.matchup, stat.side) &&
                        bearsOn(resolved.matchup.reversed(), opposite(stat.side));
    return theirs ? Side::Target : Side::Attacker;
}

/// `pointOf` gives the figures of the matchup with the stat at a value.
Sweep sweepBy(const ResolvedMatchup& resolved, StatRef stat, std::span<const double> values,
              const Cancelled& cancelled,
              const std::function<SweepPoint(const Matchup&)>& pointOf) {
    const RuleSet& rules = *resolved.rules;
    Sweep result{
        .stat = stat,
        .current = resolved.matchup.total(stat),
        .limit = rules.limit(resolved.matchup, stat),
        .milestones = rules.milestones(resolved.matchup, stat),
        .flags = hiddenByPins(resolved, stat),
    };

    if (result.limit && result.limit == rules.info().stats[stat.stat].cap) {
        result.limitKind = LimitKind::Cap;
    }

    Matchup varied = resolved.matchup;
    for (const double value : values) {
        if (isCancelled(cancelled)) {
            break;
        }
        checkValue(rules.info().stats[stat.stat], value);
        varied.fighter(stat.side) =
            withPin(rules, resolved.matchup.fighter(stat.side), {stat.stat, value});
        result.points.push_back(pointOf(varied));
        result.points.back().x = value;
    }
    return result;
}

/// A chart of a whole fight shows one side's damage, which is half the work.
Sweep chartSweep(const ResolvedMatchup& resolved, StatRef stat, std::span<const double> values,
                 Side dealer, const Cancelled& cancelled) {
    if (!resolved.matchup.isWholeFight()) {
        return sweepBy(resolved, stat, values, cancelled, [&](const Matchup& varied) {
            const std::vector<HitSummary> parts = resolved.rules->summaries(varied);
            return SweepPoint{.damage = resolved.rules->info().byWholeCasts ? castOf(parts)
                                                                            : parts.front().damage};
        });
    }
    Sweep result = sweepBy(resolved, stat, values, cancelled, [&](const Matchup& varied) {
        const Matchup& dealt = dealer == Side::Attacker ? varied : varied.reversed();
        return SweepPoint{.damage = {resolved.rules->fights().pressure(dealt).dps}};
    });
    result.dealer = dealer;
    return result;
}

/// Where the last points begin that all have one mean. Two alike may be mere rounding, unless the
/// game expects a limit there.
std::optional<double> plateauOf(const Sweep& line) {
    const std::vector<SweepPoint>& points = line.points;
    const auto moving = std::find_if(points.rbegin(), points.rend(), [&](const SweepPoint& point) {
        return point.damage.mean != points.back().damage.mean;
    });
    const bool flat = moving - points.rbegin() > 3 || line.deadPastLimit();
    return flat && moving != points.rend() ? std::optional(moving.base()->x) : std::nullopt;
}

void annotate(const RuleSet& rules, Sweep& line) {
    if (line.limitKind != LimitKind::Cap) {
        line.limit = plateauOf(line);
    }
    const bool rises = !std::ranges::is_sorted(
        line.points, std::greater(), [](const SweepPoint& point) { return point.damage.mean; });
    if (rises && line.stat.side != line.dealer) {
        line.note = rules.whyItHurts(line.stat.stat);
    }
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

Sweep sweep(const ResolvedMatchup& resolved, StatRef stat, std::span<const double> values,
            const Cancelled& cancelled) {
    return sweepBy(resolved, stat, values, cancelled, [&](const Matchup& varied) {
        if (!varied.isWholeFight()) {
            return SweepPoint{.damage = resolved.rules->summaries(varied).front().damage};
        }
        const Sustained fight = sustainedOf(*resolved.rules, varied);
        return SweepPoint{.damage = {fight.dps(Side::Attacker)}, .fight = fight};
    });
}

void checkSteps(double from, double to, double step) {
    if (!(from <= to)) {
        throw Refusal({"sweep_backwards", {{"low", from}, {"high", to}}});
    }
    if (!(step > 0)) {
        throw Refusal({"sweep_step", {{"found", step}}});
    }
}

std::vector<double> steppedValues(double from, double to, double step) {
    checkSteps(from, to, step);
    if (!((to - from) / step <= mostPoints)) {
        throw Refusal({"sweep_too_long", {{"limit", mostPoints}}});
    }

    // In doubles, three steps of 0.3 fall just short of 0.9, and that is not one more point.
    std::vector<double> values;
    for (int i = 0; from + i * step < to - 1e-9 * std::min(step, 1.0); ++i) {
        values.push_back(from + i * step);
    }
    values.push_back(to);
    return values;
}

std::vector<Sweep> chartSweeps(std::span<const ResolvedMatchup> matchups, const ChartInfo& chart,
                               const Cancelled& cancelled) {
    const std::vector<double> values = chartValues(matchups, chart);
    const Side dealer = dealerFor(matchups.front(), chart.stat);
    std::vector<Sweep> sweeps;
    for (const ResolvedMatchup& resolved : matchups) {
        const double offset = offsetOf(resolved, chart);
        std::vector<double> own = values;
        for (double& value : own) {
            value -= offset;
        }
        sweeps.push_back(chartSweep(resolved, chart.stat, own, dealer, cancelled));
        annotate(*resolved.rules, sweeps.back());
        shift(sweeps.back(), offset);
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
