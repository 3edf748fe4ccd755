// The first hit of an attack, or the damage a second of a whole fight, as one total varies. Every
// call may throw a Refusal.
#pragma once

#include "core/analysis/fight.h"
#include "core/model/cancelled.h"

#include <optional>
#include <span>
#include <vector>

namespace yunque {

struct SweepPoint {
    double x = 0;
    Summary damage; ///< in a whole fight, the mean is the damage a second and the rest is 0
    std::optional<Sustained> fight; ///< for a whole fight, but not in a chart
};

enum class LimitKind {
    Cap,     ///< the rules hold the stat to it
    Plateau, ///< more of the stat happens to change nothing
};

struct Sweep {
    StatRef stat;
    std::vector<SweepPoint> points;
    double current = 0;
    std::optional<double> limit; ///< where the stat stops counting
    std::vector<Milestone> milestones;
    std::vector<Flag> flags;
    Side dealer = Side::Attacker; ///< whose damage it is
    LimitKind limitKind = LimitKind::Plateau;
    std::optional<Message> note; ///< in a chart: why it rises with a stat of the side that is hit

    /// Whether there are points past the limit, and the damage no longer moves there.
    bool deadPastLimit() const;
};

/// Once cancelled, it returns the points that it has.
Sweep sweep(const ResolvedMatchup& resolved, StatRef stat, std::span<const double> values,
            const Cancelled& cancelled = {});

/// Refuses a range that runs backwards, or a step that is not above 0.
void checkSteps(double from, double to, double step);

/// From `from` to `to`, which is included even if the steps do not end on it.
std::vector<double> steppedValues(double from, double to, double step);

/// A sweep for each matchup, over the same round steps: a range that shows each matchup's own
/// value, the limit and the milestones. Every x is as the chart's axis reads it. In a whole fight,
/// a stat that bears on the target's damage and not on the attacker's shows the target's. A limit
/// that is not a cap is where the points stop moving, and there is none if they never do.
std::vector<Sweep> chartSweeps(std::span<const ResolvedMatchup> matchups, const ChartInfo& chart,
                               const Cancelled& cancelled = {});

/// 1, 2 or 5 times a power of ten: the least that is not below `rough`.
double roundStep(double rough);

} // namespace yunque
