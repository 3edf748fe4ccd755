// An item's own figures as its tooltip shows them, and the lines that follow from its built-in
// bonuses. A tooltip adds the upgrade in, while the formulas treat it apart.
#pragma once

#include "core/games/game_info.h"

#include <optional>
#include <string>
#include <vector>

namespace yunque {

/// Both ends are equal for a figure that is not a range.
struct ShownFigure {
    double low = 0;
    double high = 0;

    bool operator==(const ShownFigure&) const = default;
};

/// Refuses a range that is upside down.
void checkOrder(const FigureInfo& figure, ShownFigure value);

/// The figures that an item of this slot has.
const std::vector<FigureInfo>& figuresOf(const GameInfo& game, const std::string& slot);

std::optional<ShownFigure> shownFigure(const Item& item, const FigureInfo& figure);

/// Makes the tooltip show `value`, and keeps the other figures as they are shown. A range that
/// just one stock upgrade can give fills that upgrade in, and any other takes such a one away.
/// Refuses a range that is upside down, or is less than the upgrade inside it.
void typeFigure(const GameInfo& game, Item& item, const FigureInfo& figure,
                std::optional<ShownFigure> value);

/// The upgrade that a stock item with this tooltip has, if there is just one answer.
std::optional<double> stockUpgrade(const GameInfo& game, const std::string& type,
                                   ShownFigure range);

bool hasStockUpgrade(const GameInfo& game, const Item& item);

/// Whether it has a range, but nobody has said how much of that is the upgrade.
bool lacksUpgrade(const GameInfo& game, const Item& item);

/// The item's `stats` that are not among its figures.
StatValues builtInBonuses(const GameInfo& game, const Item& item);

/// How many ores, or the like, the item holds.
int boostCount(const Item& item, const LineKind& kind);

/// Rewrites the item's lines of this kind from its built-in bonuses.
void setBoostCount(const GameInfo& game, Item& item, const LineKind& kind, int count);

/// After the built-in bonuses have changed.
void refreshBoosts(const GameInfo& game, Item& item);

/// Nothing removes it. Boosts follow.
void setBuiltInBonus(const GameInfo& game, Item& item, const std::string& stat,
                     std::optional<double> value);

} // namespace yunque
