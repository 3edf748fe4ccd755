// How often an attack comes, for the estimate of damage per second.
#pragma once

#include "core/games/metin2/hit_context.h"

namespace yunque::metin2 {

/// Nothing for bare hands, whose rate nobody has measured.
std::optional<Pace> paceOf(const HitContext& context);

} // namespace yunque::metin2
