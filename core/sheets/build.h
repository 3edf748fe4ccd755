// Dresses a character in one gear set and sums what it then has.
#pragma once

#include "core/games/sheet.h"

#include <string>

namespace yunque {

/// An empty `setName` means the set that is worn. Refuses an unknown one.
Build makeBuild(const GameInfo& game, const Character& character, const std::string& setName);

/// Whether the slot takes the item: its own, or one that it says it fits.
bool fitsSlot(const Item& item, const std::string& slot);

} // namespace yunque
