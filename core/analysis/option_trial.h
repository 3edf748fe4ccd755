// The options that a game's players choose between, each tried on the pieces that are worn.
// Every call may throw a Refusal.
#pragma once

#include "core/analysis/goal.h"
#include "core/model/cancelled.h"

namespace yunque {

struct OptionTrial {
    std::string option; ///< empty for the pieces as they are
    std::size_t pieces = 0;
    Character wearer; ///< with no other set
    Totals totals;
    double score = 0;
    double dealt = 0; ///< this and the next are means over the rivals
    double taken = 0;
};

/// The pieces as they are, and then each of GameInfo::rivalOptions on one piece, on two, and so on,
/// with none of the others. Just the first if nothing that is worn takes them.
std::vector<OptionTrial> tryOptions(const Objective& objective, const Character& character,
                                    const Cancelled& cancelled = {});

/// What the rivals deal to this fighter: the mean of a cast, or in a whole fight a second or round.
double takenBy(const Objective& objective, const Fighter& own);

} // namespace yunque
