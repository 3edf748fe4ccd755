// The first hit of an attack, step by step.
#pragma once

#include "core/games/pso2/strike.h"

namespace yunque::pso2 {

std::vector<Step> stepsOf(const Strike& strike, const Path& path);

} // namespace yunque::pso2
