// How far a figure can go, judged generously from all that the game and its stock are known to
// give. It catches a slip of the finger, and lets a private server's richer items through.
#pragma once

#include "core/games/game_info.h"

#include <span>

namespace yunque {

class Plausible {
public:
    /// Both must outlive it. `stock` is a server's, beside the game's own.
    explicit Plausible(const GameInfo& game, std::span<const StockItem> stock = {})
        : m_game(game), m_stock(stock) {}

    /// As one line of an item.
    bool allows(const StatInfo& stat, double value) const;

    bool canBeNegative(const std::string& stat) const { return extremesOf(stat).lowest < 0; }

    /// As a character's own points. The rules give no limit, so it is three times a chart's range.
    static bool allowsOwn(const StatInfo& stat, double value) {
        return stat.role != StatRole::Primary || value <= 3 * stat.chartTo;
    }

private:
    struct Extremes {
        double lowest = 0;
        double largest = 0; ///< in either direction
    };

    Extremes extremesOf(const std::string& stat) const;

    const GameInfo& m_game;
    std::span<const StockItem> m_stock;
};

} // namespace yunque
