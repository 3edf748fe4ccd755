// Which of a character's passive skills it can use, given its class and subclass.
#pragma once

#include "core/games/game_info.h"
#include "core/model/flag.h"

#include <vector>

namespace yunque {

/// Whether the class has it, or the subclass has it and may use it.
bool canUse(const Character& character, const PassiveInfo& passive);

/// Those listed, less the ones that a subclass switches off or that lack the skill they build on.
std::vector<const PassiveInfo*> activePassives(const GameInfo& game, const Character& character);

/// About the listed skills and the subclass.
std::vector<Flag> passiveFlags(const GameInfo& game, const Character& character);

} // namespace yunque
