// Which of a character's figures were filled in, for those who report it.
#pragma once

#include "core/games/game_info.h"
#include "core/model/flag.h"

namespace yunque {

/// Whether assuming the stat can change a result: it is modelled, and not a mere part of a total
/// that was given.
bool assumptionMatters(const GameInfo& game, const Character& character, const std::string& stat);

/// The traits, the slots, the stats that matter, and "skills" and "buffs" if any of them is
/// assumed.
std::vector<std::string> assumedIds(const GameInfo& game, const Character& character);

/// The one line that says so. Nothing for a character whose figures were all given.
std::optional<Flag> assumedFlag(const GameInfo& game, const Character& character);

} // namespace yunque
