// Putting on every piece of one of the game's armour sets at once.
#pragma once

#include "core/games/game_info.h"

#include <functional>

namespace yunque {

/// Changes the worn set, which must exist. A piece that is already in the bag is used again, with
/// its options, and `make` gives the others. Returns the first piece's id.
std::string wearOutfit(const GameInfo& game, Character& character, const std::string& outfit,
                       const std::function<Item(const StockItem&)>& make);

} // namespace yunque
