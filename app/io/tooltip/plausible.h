// How far an item's bonus can go, judged generously from all that the game and its stock are known
// to give. It catches a slip of the finger, and lets a private server's richer items through.
#pragma once

#include "core/games/game_info.h"

#include <span>

namespace yunque::paste {

class Plausible {
public:
    Plausible(const GameInfo& game, std::span<const StockItem> stock);

    bool allows(const StatInfo& stat, double value) const;

    bool canBeNegative(const std::string& stat) const;

private:
    StatValues m_largest;
    StatValues m_lowest;
};

} // namespace yunque::paste
