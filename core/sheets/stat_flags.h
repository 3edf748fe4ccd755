// The flags on totals that follow from a game's description alone.
#pragma once

#include "core/games/sheet.h"

#include <vector>

namespace yunque {

/// Whether it has more of the stat than its stock items have built in, which was nobody's choice.
bool isChosen(const Fighter& fighter, const GameInfo& game, StatIndex stat);

/// What a player has past its cap, saturated, or of no use against players.
std::vector<Flag> statFlags(const GameInfo& game, const Fighter& fighter);

/// A weapon whose figures nobody has given, in a game where damage comes from them.
std::vector<Flag> weaponFlags(const GameInfo& game, const Sheet& sheet);

/// Pins that keep gear, bonus lines or buffs from counting.
std::vector<Flag> pinFlags(const GameInfo& game, const Sheet& sheet);

/// Whether the pinned total is computed from this stat, which then cannot change it.
bool hides(const GameInfo& game, const Pin& pin, StatIndex stat);

} // namespace yunque
