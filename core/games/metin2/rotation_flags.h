// What had to be assumed about a side of a whole fight, and what it cannot use.
#pragma once

#include "core/games/metin2/hit_context.h"

namespace yunque::metin2 {

/// `attacks` are the normal hit, and then each skill that the attacker may cast.
std::vector<Flag> rotationFlags(std::span<const HitContext> attacks);

} // namespace yunque::metin2
