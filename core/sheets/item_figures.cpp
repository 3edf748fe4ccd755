#include "core/sheets/item_figures.h"

#include "core/model/find.h"

#include <cmath>
#include <set>

namespace yunque {
namespace {

double includedIn(const Item& item, const FigureInfo& figure) {
    return figure.includes.empty() ? 0 : figure.times * valueOr(item.stats, figure.includes);
}

void store(Item& item, const FigureInfo& figure, const std::optional<ShownFigure>& value) {
    if (!value) {
        item.stats.erase(figure.stat);
        item.stats.erase(figure.upTo);
        return;
    }

    const double included = includedIn(item, figure);
    checkOrder(figure, *value);
    if (value->low < included) {
        throw Refusal({"figure_below_upgrade",
                       {{"figure", Term{"figure", figure.id}},
                        {"found", value->low},
                        {"upgrade", included}}});
    }
    item.stats[figure.stat] = value->low - included;
    if (!figure.upTo.empty()) {
        item.stats[figure.upTo] = value->high - included;
    }
}

/// Changes a stat that other figures include, without changing how those are shown.
void changeIncluded(const GameInfo& game, Item& item, const std::string& stat,
                    std::optional<double> value, const FigureInfo& beingTyped) {
    const Item before = item;
    setOrErase(item.stats, stat, value);
    for (const FigureInfo& figure : figuresOf(game, item.slot)) {
        if (figure.includes == stat && figure.id != beingTyped.id) {
            store(item, figure, shownFigure(before, figure));
        }
    }
}

} // namespace

void checkOrder(const FigureInfo& figure, ShownFigure value) {
    if (value.low > value.high) {
        throw Refusal(
            {"range_upside_down",
             {{"figure", Term{"figure", figure.id}}, {"low", value.low}, {"high", value.high}}});
    }
}

const std::vector<FigureInfo>& figuresOf(const GameInfo& game, const std::string& slot) {
    static const std::vector<FigureInfo> none;
    const SlotInfo* info = findBy(game.slots, &SlotInfo::id, slot);
    return info == nullptr ? none : info->figures;
}

std::optional<ShownFigure> shownFigure(const Item& item, const FigureInfo& figure) {
    const std::string& top = figure.upTo.empty() ? figure.stat : figure.upTo;
    const bool given = item.stats.contains(figure.stat) || item.stats.contains(top);
    const double included = includedIn(item, figure);

    // A tooltip leaves out a range of 0 to 0, whatever the upgrade.
    if (figure.upTo.empty() ? !given && included == 0 : valueOr(item.stats, top) == 0) {
        return std::nullopt;
    }
    return ShownFigure{valueOr(item.stats, figure.stat) + included,
                       valueOr(item.stats, top) + included};
}

void typeFigure(const GameInfo& game, Item& item, const FigureInfo& figure,
                std::optional<ShownFigure> value) {
    const std::vector<FigureInfo>& figures = figuresOf(game, item.slot);
    if (findBy(figures, &FigureInfo::includes, figure.stat) != nullptr) {
        changeIncluded(game, item, figure.stat, value ? std::optional(value->low) : std::nullopt,
                       figure);
        return;
    }

    if (findBy(figures, &FigureInfo::stat, figure.includes) == nullptr) {
        // Only the sum counts, so what the player cannot see need not be kept apart.
        item.stats.erase(figure.includes);
    } else if (value && figure.id == figures.front().id) {
        const std::optional<double> upgrade = stockUpgrade(game, item.type, *value);
        if (upgrade || (hasStockUpgrade(game, item) && value != shownFigure(item, figure))) {
            changeIncluded(game, item, figure.includes, upgrade, figure);
        }
    }
    store(item, figure, value);
}

std::optional<double> stockUpgrade(const GameInfo& game, const std::string& type,
                                   ShownFigure range) {
    std::set<double> upgrades;
    for (const StockRange& stock : game.stockRanges) {
        const double upgrade = range.low - stock.low;
        if (stock.type == type && range.high - stock.high == upgrade && stock.included == upgrade) {
            upgrades.insert(upgrade);
        }
    }
    return upgrades.size() == 1 ? std::optional(*upgrades.begin()) : std::nullopt;
}

bool hasStockUpgrade(const GameInfo& game, const Item& item) {
    const std::vector<FigureInfo>& figures = figuresOf(game, item.slot);
    const std::optional<ShownFigure> range =
        figures.empty() ? std::nullopt : shownFigure(item, figures.front());
    return range && item.stats.contains(figures.front().includes) &&
           stockUpgrade(game, item.type, *range) == item.stats.at(figures.front().includes);
}

bool lacksUpgrade(const GameInfo& game, const Item& item) {
    const std::vector<FigureInfo>& figures = figuresOf(game, item.slot);
    return !figures.empty() && shownFigure(item, figures.front()) &&
           findBy(figures, &FigureInfo::stat, figures.front().includes) != nullptr &&
           !item.stats.contains(figures.front().includes);
}

StatValues builtInBonuses(const GameInfo& game, const Item& item) {
    StatValues bonuses = item.stats;
    for (const FigureInfo& figure : figuresOf(game, item.slot)) {
        bonuses.erase(figure.stat);
        bonuses.erase(figure.upTo);
        bonuses.erase(figure.includes);
    }
    return bonuses;
}

int boostCount(const Item& item, const LineKind& kind) {
    const Line* line = findBy(item.bonuses, &Line::kind, kind.id);
    return line == nullptr ? 0 : line->grade.value_or(1);
}

void setBoostCount(const GameInfo& game, Item& item, const LineKind& kind, int count) {
    std::erase_if(item.bonuses, [&](const Line& line) { return line.kind == kind.id; });
    if (count <= 0) {
        return;
    }
    const double percent = kind.boosts[std::min<std::size_t>(count, kind.boosts.size()) - 1];
    for (const auto& [stat, value] : builtInBonuses(game, item)) {
        const double added = std::max<double>(count, std::trunc(value * percent / 100));
        item.bonuses.push_back({.stat = stat, .value = added, .kind = kind.id, .grade = count});
    }
}

void setBuiltInBonus(const GameInfo& game, Item& item, const std::string& stat,
                     std::optional<double> value) {
    setOrErase(item.stats, stat, value);
    refreshBoosts(game, item);
}

void refreshBoosts(const GameInfo& game, Item& item) {
    for (const LineKind& kind : game.lineKinds) {
        if (!kind.boosts.empty()) {
            setBoostCount(game, item, kind, boostCount(item, kind));
        }
    }
}

} // namespace yunque
