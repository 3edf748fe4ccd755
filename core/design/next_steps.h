// Single changes that lead from a worn set towards its ideal one.
#pragma once

#include "core/analysis/goal.h"
#include "core/model/cancelled.h"

namespace yunque {

struct NextStep {
    std::string itemId;
    std::vector<Line> from; ///< empty where there is room for one more
    std::vector<Line> to;
    double gain = 0;    ///< in the score, by this change alone
    std::string outfit; ///< instead of lines: the armour set to change into
};

/// The largest gain first. No line is in two of them, and each bonus is wanted once. It may throw a
/// Refusal.
std::vector<NextStep> nextSteps(const Objective& objective, const Character& character,
                                const Character& ideal, const Cancelled& cancelled = {});

} // namespace yunque
