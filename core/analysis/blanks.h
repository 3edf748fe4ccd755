// Which stats an attack or a whole fight reads, and which of those nobody has filled in.
#pragma once

#include "core/analysis/resolved_matchup.h"

#include <vector>

namespace yunque {

/// One side's stats that these steps read, in the game's order. A derived stat that players cannot
/// type stands for what it is made of. For a whole fight, `steps` is not read.
std::vector<StatIndex> statsRead(const ResolvedMatchup& resolved, const std::vector<Step>& steps,
                                 Side side);

/// The blanks of one side that could change the result, in the game's order. None for a character
/// that was filled in from a typical one, whose sheet has a flag for that.
std::vector<StatIndex> blanksThatMatter(const ResolvedMatchup& resolved, Side side);

} // namespace yunque
