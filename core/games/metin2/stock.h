// Stock items at each upgrade level, from figures that are fixed or follow a curve.
#pragma once

#include "core/games/game_info.h"
#include "core/model/json.h"

namespace yunque::metin2 {

std::vector<StockItem> readStock(const JsonNode& root);

/// One for each level of each weapon, since the base of some changes with the level.
std::vector<StockRange> rangesOf(const std::vector<StockItem>& stock);

} // namespace yunque::metin2
