// What there is to say about one attack: wasted DEX, hits of 1, and what pays better.
#pragma once

#include "core/games/pso2/hit_context.h"

namespace yunque::pso2 {

std::vector<Flag> hitFlags(const HitContext& context);

} // namespace yunque::pso2
