// When each of one side's attacks lands in a duel from a fresh start, and what comes with it.
#pragma once

#include "core/games/metin2/rotation.h"

namespace yunque::metin2 {

/// `potion` is the HP that the side heals each second.
Schedule scheduleOf(const FightData& fight, const Rotation<double>& rotation, Whole potion);

} // namespace yunque::metin2
