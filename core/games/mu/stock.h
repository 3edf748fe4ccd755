// Stock items at each level, from the figures that the game's files give for +0.
#pragma once

#include "core/games/game_info.h"
#include "core/model/json.h"

namespace yunque::mu {

/// A weapon, a shield or a piece of armour. `base` has its figures at +0; `dropLevel` sets what it
/// gains by being excellent.
void addLevels(StockItem& item, const std::string& id, const StatValues& base, int dropLevel);

std::vector<StockItem> readStock(const JsonNode& root);

} // namespace yunque::mu
