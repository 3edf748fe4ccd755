// Which attacks a character has, and what stands in the way of one.
#pragma once

#include "core/games/sheet.h"

#include <string>
#include <vector>

namespace yunque {

/// The one asked for, or else the character's usual one. Refuses an unknown id, and
/// `rotation` in a game without whole fights.
AttackInfo attackOf(const GameInfo& game, const Character& character, const std::string& asked);

/// The attacks that the character's class has, in the game's order, and then its own.
std::vector<AttackInfo> attacksOf(const GameInfo& game, const Character& character);

/// Whether it is of the character's class and branch. Without a branch, any will do.
bool canLearn(const Character& character, const AttackInfo& attack);

bool isArmedFor(const Build& build, const AttackInfo& attack);

/// Whether to offer it: a class has few skills, but the attacks that all have go by the weapon.
bool isAtHand(const Build& build, const AttackInfo& attack);

bool hasAttack(const GameInfo& game, const Character& character, const std::string& attack);

/// What the game would not allow about this attack, and a level that had to be assumed.
std::vector<Flag> attackFlags(const GameInfo& game, const Build& build, const AttackInfo& attack);

} // namespace yunque
