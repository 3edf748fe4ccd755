// The damage of several builds over a grid of their opponent's resistance and defence.
#pragma once

#include "core/analysis/resolved_matchup.h"
#include "core/model/cancelled.h"

#include <span>

namespace yunque {

struct DamageMap {
    struct Spot {
        double x = 0;
        double y = 0;
    };

    StatRef xStat; ///< the target's resistance that matters most
    StatRef yStat; ///< its defence
    std::vector<double> x;
    std::vector<double> y;

    /// By matchup, then at `row * x.size() + column`: a cast's mean, or the damage a second.
    std::vector<std::vector<double>> mean;

    std::vector<Spot> rivals;
};

/// The matchups differ in their attacker, and the ranges take in their targets and `rivals`.
/// Nothing where the game's first chart is no stat of the target beside its defence, or once
/// cancelled. It may throw a Refusal.
std::optional<DamageMap> damageMap(std::span<const ResolvedMatchup> matchups,
                                   std::span<const Fighter> rivals,
                                   const Cancelled& cancelled = {});

} // namespace yunque
