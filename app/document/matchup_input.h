// A matchup as the input of a Computed: the request, and no more of the plan than it reads.
#pragma once

#include "core/analysis/resolved_matchup.h"

namespace yunque {

struct MatchupInput {
    MatchupInput(const Plan& whole, MatchupRequest wanted);

    /// May throw a Refusal.
    ResolvedMatchup resolve() const;

    bool operator==(const MatchupInput&) const = default;

    Plan plan;
    MatchupRequest request;
};

} // namespace yunque
