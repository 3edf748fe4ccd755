// A better spread of a character's own points.
#pragma once

#include "core/analysis/goal.h"
#include "core/model/cancelled.h"

namespace yunque {

struct Spread {
    StatValues points;
    double score = 0;
    double before = 0;
};

/// The best that moving points between two stats at a time leads to, from today's spread and from
/// one that favours each stat. It is not proved best. Refuses a character without points.
Spread bestSpread(const Objective& objective, const Character& character,
                  const Cancelled& cancelled = {});

} // namespace yunque
