#include "core/sheets/stock_items.h"

#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/item_options.h"

#include <iterator>

namespace yunque {
namespace {

const StockItem::Level& levelOf(const StockItem& stock, const Item& item) {
    return stock.levels[std::clamp<std::ptrdiff_t>(item.upgrade.value_or(0), 0,
                                                   std::ssize(stock.levels) - 1)];
}

/// Whether its figures have that gain, as those of a pasted item may without any line to say so.
bool showsGains(const StockItem& stock, const Item& item, const StatValues& gains) {
    return !gains.empty() && std::ranges::all_of(gains, [&](const auto& gain) {
        return valueOr(item.stats, gain.first) ==
               valueOr(levelOf(stock, item).stats, gain.first) + gain.second;
    });
}

/// With the gains of the kinds of line that it holds, and of those in `shown`.
StatValues stockFigures(const StockItem& stock, const Item& item,
                        const std::set<std::string>& shown = {}) {
    StatValues figures = levelOf(stock, item).stats;
    for (const auto& [kind, gains] : stock.withKind) {
        if (findBy(item.bonuses, &Line::kind, kind) != nullptr || shown.contains(kind)) {
            for (const auto& [stat, gain] : gains) {
                figures[stat] += gain;
            }
        }
    }
    return figures;
}

void moveFigures(const StockItem& stock, const Item& before, Item& item) {
    std::set<std::string> shown;
    for (const auto& [kind, gains] : stock.withKind) {
        if (findBy(before.bonuses, &Line::kind, kind) == nullptr &&
            showsGains(stock, before, gains)) {
            shown.insert(kind);
        }
    }
    const StatValues old = stockFigures(stock, before, shown);
    const StatValues now = stockFigures(stock, item, shown);
    for (const auto& [stat, value] : now) {
        if (value != valueOr(old, stat)) {
            item.stats[stat] += value - valueOr(old, stat);
        }
    }
    for (const auto& [stat, value] : old) {
        if (now.contains(stat)) {
            continue;
        }
        item.stats[stat] -= value;
        if (item.stats[stat] == 0) {
            item.stats.erase(stat);
        }
    }
    item.catalogId = levelOf(stock, item).id;
}

} // namespace

const StockItem* findStock(std::span<const StockItem> stock, const Item& item) {
    if (item.catalogId.empty()) {
        return nullptr;
    }
    // Two servers' catalogues may share a number; the one with the item's own figures is its
    // origin.
    const StockItem* first = nullptr;
    for (const StockItem& one : stock) {
        if (one.slot == item.slot &&
            findBy(one.levels, &StockItem::Level::id, item.catalogId) != nullptr) {
            if (stockFigures(one, item) == item.stats) {
                return &one;
            }
            first = first == nullptr ? &one : first;
        }
    }
    return first;
}

bool suits(const StockItem& stock, const std::string& classId) {
    return stock.classes.empty() || contains(stock.classes, classId);
}

Item makeItem(const StockItem& stock, int upgrade) {
    const StockItem::Level& level = stock.levels.at(upgrade);
    return {
        .slot = stock.slot,
        .type = stock.type,
        .set = stock.set,
        .catalogId = level.id,
        .upgrade = stock.levels.size() > 1 ? std::optional(upgrade) : std::nullopt,
        .fits = stock.fits,
        .blocks = stock.blocks,
        .stats = level.stats,
    };
}

void restock(const GameInfo& game, const StockItem* stock, Item& item,
             const std::function<void(Item&)>& edit) {
    const Item before = item;
    edit(item);

    const double levels =
        static_cast<double>(item.upgrade.value_or(0)) - before.upgrade.value_or(0);
    for (Line& line : item.bonuses) {
        if (const LineOption* option = optionFor(game, line)) {
            line.value += levels * findBy(option->parts, &OptionPart::stat, line.stat)->perUpgrade;
        }
    }
    if (stock != nullptr) {
        moveFigures(*stock, before, item);
    }
    if (item.stats != before.stats) {
        refreshBoosts(game, item);
    }
}

void followUpgrade(Item& item, std::optional<int> before) {
    const std::string old = '+' + std::to_string(before.value_or(0));
    if (item.upgrade && item.name.ends_with(old)) {
        item.name.replace(item.name.size() - old.size(), old.size(),
                          '+' + std::to_string(*item.upgrade));
    }
}

void copyOptions(const GameInfo& game, const StockItem* stock, Item& item, const Item& model) {
    restock(game, stock, item, [&](Item& edited) { edited.upgrade = model.upgrade; });
    restock(game, stock, item, [&](Item& edited) {
        const auto isShared = [&](const Line& line) {
            const LineOption* option = optionFor(game, line);
            return option != nullptr && contains(option->slots, model.slot) &&
                   contains(option->slots, edited.slot);
        };
        std::erase_if(edited.bonuses, isShared);
        std::ranges::copy_if(model.bonuses, std::back_inserter(edited.bonuses), isShared);
    });
}

} // namespace yunque
