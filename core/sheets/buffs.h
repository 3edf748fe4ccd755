// Which of the listed buffs count, and at what level.
#pragma once

#include "core/games/sheet.h"

#include <vector>

namespace yunque {

/// Gives the build those that the game has and that it lacks so far, and flags whatever is amiss.
void addBuffs(const GameInfo& game, Build& build, const std::vector<Buff>& buffs);

} // namespace yunque
