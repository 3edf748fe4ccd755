// Reading a rival: which values of one or two of its stats could have given the hits that were
// seen. Every call may throw a Refusal.
#pragma once

#include "core/analysis/resolved_matchup.h"
#include "core/model/cancelled.h"

#include <atomic>

namespace yunque {

/// The whole totals that are tried for one stat.
struct FitRange {
    StatIndex stat = 0;
    Whole from = 0;
    Whole to = 0;
    Whole step = 1;

    Whole count() const { return (to - from) / step + 1; }
};

/// Over each stat's usual range from its base, in steps of 1 if that makes few enough together.
std::vector<FitRange> usualRanges(const GameInfo& game, const std::vector<StatIndex>& stats);

struct Fit {
    std::vector<Whole> values; ///< one for each range
    double share = 0;          ///< of the likelihood of all that fit
};

struct FitRequest {
    Side side = Side::Target;
    std::vector<FitRange> ranges; ///< one or two
    std::vector<Whole> hits;      ///< single hits; 0 for a miss
};

/// Those with which every hit is possible, the likeliest first. `tried` counts the values so far.
std::vector<Fit> findFits(const ResolvedMatchup& resolved, const FitRequest& request,
                          const Cancelled& cancelled = {}, std::atomic<Whole>* tried = nullptr);

/// Makes the character's totals those of the fit, in a way that lets its gear go on counting.
void saveFit(const RuleSet& rules, Character& character, const std::vector<FitRange>& ranges,
             const Fit& fit);

} // namespace yunque
