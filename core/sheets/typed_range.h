// A damage range that was read off the game is an observation of one gear set at one moment. A set
// uses its own, else the character's, else that of the first set that has one.
#pragma once

#include "core/games/rule_set.h"

namespace yunque {

bool isRangeEnd(const GameInfo& game, const std::string& stat);

/// The set whose range this one uses; null for the character's own, or for none. `set` may be null.
const GearSet* rangeHolder(const Character& character, const GearSet* set);

/// The lines of its range that a set takes from another.
std::vector<Line> borrowedRange(const Character& character, const GearSet& set);

/// Makes a range that the set borrows its own, so that it no longer needs the other set.
void adoptRange(const Character& character, GearSet& set);

/// Each range that does not say when it was typed is taken to have been typed now.
void noteTypedRanges(const RuleSet& rules, Character& character);

} // namespace yunque
