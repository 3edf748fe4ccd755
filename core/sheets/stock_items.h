// Items made from the game's stock, whose figures follow their upgrade level and their options.
#pragma once

#include "core/games/game_info.h"

#include <functional>
#include <span>

namespace yunque {

/// What the item was made from. Null if it is not in `stock`.
const StockItem* findStock(std::span<const StockItem> stock, const Item& item);

bool suits(const StockItem& stock, const std::string& classId);

/// Without an id or a name. `upgrade` must be a level that it has.
Item makeItem(const StockItem& stock, int upgrade = 0);

/// Runs an edit of the item's upgrade or its lines, and then moves its figures by as much as the
/// stock item's move. So a figure that the user has corrected stays corrected.
void restock(const GameInfo& game, const StockItem* stock, Item& item,
             const std::function<void(Item&)>& edit);

/// Mends a name that ends in the upgrade that the item had: "Sword +8".
void followUpgrade(Item& item, std::optional<int> before);

/// Gives an item the other's upgrade level, and those of its options that its own slot takes.
void copyOptions(const GameInfo& game, const StockItem* stock, Item& item, const Item& model);

} // namespace yunque
