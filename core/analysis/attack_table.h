// Every attack that a character has at hand, on one target.
#pragma once

#include "core/analysis/resolved_matchup.h"

namespace yunque {

struct AttackRow {
    AttackInfo attack;
    double cast = 0; ///< the mean of all its hits

    std::optional<double> perSecond() const {
        return attack.frames ? std::optional(cast * 60 / *attack.frames) : std::nullopt;
    }
    std::optional<double> perPp() const {
        return attack.pp ? std::optional(cast / *attack.pp) : std::nullopt;
    }
};

/// The strongest cast first. The request's attack is not read. It may throw a Refusal.
std::vector<AttackRow> attackTable(const Plan& plan, MatchupRequest request);

} // namespace yunque
