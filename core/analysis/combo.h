// Several attacks in a row on one target, each hit rolled anew.
#pragma once

#include "core/analysis/resolved_matchup.h"
#include "core/model/cancelled.h"

#include <span>

namespace yunque {

struct Combo {
    std::vector<Summary> casts; ///< one for each attack
    Distribution total;
    Whole hp = 0;

    /// Exactly 0 or 1 only when it is impossible or certain. Nothing without HP.
    std::optional<double> killChance;
};

/// `matchups` share their target, and there is at least one. May throw a Refusal.
Combo comboOf(std::span<const ResolvedMatchup> matchups, const Cancelled& cancelled = {});

} // namespace yunque
