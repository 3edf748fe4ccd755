// Putting on an item of the bag, or every piece of one of the game's armour sets at once.
#pragma once

#include "core/games/game_info.h"

#include <functional>

namespace yunque {

/// What an item for this slot would replace: nothing while it has a free place, or else the last
/// item there.
std::string replacedIn(const GameInfo& game, const Character& character, const std::string& slot);

/// In its own slot. Makes a first set, without a name of the user's, if there is none.
void putOn(const GameInfo& game, Character& character, const std::string& itemId);

/// Changes the worn set, which must exist. A piece that is already in the bag is used again, with
/// its options, and `make` gives the others. Returns the first piece's id.
std::string wearOutfit(const GameInfo& game, Character& character, const std::string& outfit,
                       const std::function<Item(const StockItem&)>& make);

/// With that set alone. Each new piece takes the upgrade and the options of the one that it
/// replaces.
Character inOutfit(const GameInfo& game, const Character& worn, const std::string& outfit);

} // namespace yunque
