// The first hit of an attack, step by step.
#pragma once

#include "core/games/pso2/hit_context.h"

namespace yunque::pso2 {

std::vector<Step> stepsOf(const HitContext& context, const Path& path);

} // namespace yunque::pso2
