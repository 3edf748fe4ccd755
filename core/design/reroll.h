// What changing a worn piece's lines is worth. Nothing is sampled: every figure is a pair of proved
// bounds. docs/rerolls.md has the method. Every call may throw a Refusal.
#pragma once

#include "core/analysis/goal.h"
#include "core/design/rolls.h"
#include "core/math/interval.h"
#include "core/model/cancelled.h"

#include <array>

namespace yunque {

struct RerollOdds {
    std::string itemId;
    double score = 0;      ///< as it is
    Interval better{0, 1}; ///< the chance that one change beats it
    Interval worse{0, 1};
    bool settled = false; ///< the bounds on `better` are as close as was asked

    /// For each of `rerollBudgets`: the score to expect from that many changes at most, stopping as
    /// soon as going on promises no more.
    std::vector<Interval> expected;
};

inline constexpr std::array rerollBudgets{1,  2,  3,   5,   7,   10,  15,  20,  30, 40,
                                          50, 75, 100, 150, 200, 250, 300, 400, 500};

struct RerollRequest {
    Objective objective;
    Character character;
    std::string action = usualChange;
    double tolerance =
        0.0195; ///< how far the high bound may be above the low one, as a share of it
    bool withBudgets = true;
};

/// Once cancelled, the bounds still hold, but are further apart.
RerollOdds rerollOdds(const RerollRequest& request, const std::string& itemId,
                      const Cancelled& cancelled = {});

using RerollProgress = std::function<void(const std::vector<RerollOdds>&)>;

/// For each worn piece that has lines to change, in the order of the slots. It uses two threads,
/// which take turns at calling `onProgress`, about every 100 ms.
std::vector<RerollOdds> rerollOddsOfAll(const RerollRequest& request,
                                        const Cancelled& cancelled = {},
                                        const RerollProgress& onProgress = {});

} // namespace yunque
