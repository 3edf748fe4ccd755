// The guide's advice, as flags.
#pragma once

#include "core/games/mu/hit.h"

namespace yunque::mu {

/// On the armour set and on reflect.
std::vector<Flag> sheetFlags(const Data& data, const Fighter& fighter);

/// A damage range that is missing, estimated or too low.
std::vector<Flag> rangeFlags(const HitContext& context);

std::vector<Message> optionAdvice(const Data& data, const Character& character);

/// As rangeFlags, and an attacker whom reflect would kill first.
std::vector<Flag> hitFlags(const HitContext& context);

/// The middle roll, or if that does nothing the best roll that can come up. 0 if none lands.
Whole typicalHit(const HitContext& context);

} // namespace yunque::mu
