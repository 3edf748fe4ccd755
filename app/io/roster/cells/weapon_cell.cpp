#include "app/io/roster/cells/weapon_cell.h"

#include "app/text/item_text.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/sheets/stock_items.h"

#include <QRegularExpression>

namespace yunque {
namespace {

struct StockChoice {
    const StockItem* stock = nullptr;
    std::optional<int> upgrade; ///< nothing if it has several and none is named

    bool operator==(const StockChoice&) const = default;
};

StockChoice stockNamed(const TableContext& context, const QString& text) {
    static const QRegularExpression withUpgrade(R"(^(.*)\+\s*(\d{1,3})$)");
    const QRegularExpressionMatch parts = withUpgrade.match(text);
    QStringList places = context.weapons.find(tightKey(text));
    const bool split = places.isEmpty() && parts.hasMatch();
    if (split) {
        places = context.weapons.find(tightKey(parts.captured(1)));
        places =
            places.isEmpty() ? context.weapons.find(context.table.key(parts.captured(1))) : places;
    }

    for (const QString& place : places) {
        const StockItem& stock = context.stock[place.toUInt()];
        const int upgrade = parts.captured(2).toInt();
        if (stock.levels.size() == 1) {
            return {&stock, 0};
        }
        if (!split || upgrade < std::ssize(stock.levels)) {
            return {&stock, split ? std::optional(upgrade) : std::nullopt};
        }
    }
    return {};
}

StockChoice stockOf(const TableContext& context, const Item& item) {
    const StockItem* stock = findStock(context.stock, item);
    return stock == nullptr ? stockNamed(context, qs(item.name).trimmed())
                            : StockChoice{stock, item.upgrade.value_or(0)};
}

QString nameOf(const TableContext& context, const StockChoice& choice) {
    return ItemText(context.game, context.words)
        .name(*choice.stock, choice.stock->levels.size() > 1 ? choice.upgrade : std::nullopt);
}

/// Nothing if the text is none of the three forms.
std::optional<Item> describedBy(const TableContext& context, const QString& text) {
    if (const auto type = context.find("type", text); type && !text.contains('+')) {
        return Item{.slot = weaponSlot, .type = *type};
    }
    if (const StockChoice choice = stockNamed(context, text); choice.stock != nullptr) {
        Item item = choice.upgrade ? makeItem(*choice.stock, *choice.upgrade)
                                   : Item{.slot = weaponSlot, .type = choice.stock->type};
        item.name = nameOf(context, choice).toStdString();
        return item;
    }

    static const QRegularExpression named(R"(^(.*)\(([^()]*)\)$)",
                                          QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch parts = named.match(text);
    const std::optional<std::string> type = context.find("type", parts.captured(2));
    if (!type && !context.table.names("slot", weaponSlot).contains(parts.captured(2))) {
        return std::nullopt;
    }
    return Item{.name = parts.captured(1).trimmed().toStdString(),
                .slot = weaponSlot,
                .type = type.value_or("")};
}

bool answersTo(const TableContext& context, const Item& item, const Item& described) {
    if (item.type != described.type) {
        return false;
    }
    if (described.name.empty() || tightKey(qs(item.name)) == tightKey(qs(described.name))) {
        return true;
    }
    const StockChoice own = stockOf(context, item);
    const StockChoice named = stockOf(context, described);
    return named.stock != nullptr && own.stock == named.stock &&
           (!named.upgrade || own.upgrade == named.upgrade);
}

/// Corrections to the last weapon's figures say nothing of the next one's.
void forgetFigures(const GameInfo& game, Character& character, bool ownToo) {
    for (const FigureInfo& figure : figuresOf(game, weaponSlot)) {
        for (const std::string& stat : {figure.stat, figure.upTo}) {
            std::erase_if(findGearSet(character)->bonuses, [&](const Line& line) {
                return line.kind == observedKind && line.stat == stat;
            });
            if (ownToo) {
                character.stats.erase(stat);
            }
        }
    }
}

bool wearsAssumed(const Character& character) {
    const Item* weapon = wornIn(character, weaponSlot);
    return weapon != nullptr && character.filledIn.items.contains(weapon->id);
}

QString describe(const TableContext& context, const Item* weapon) {
    // The stock name brings the stock figures, so each must be a total that the table corrects.
    if (const StockChoice choice = stockOf(context, *weapon); choice.upgrade) {
        const QString name = nameOf(context, choice);
        const std::optional<Item> made = describedBy(context, name);
        if (made && made->type == weapon->type &&
            std::ranges::all_of(
                made->stats, [&](const auto& one) { return weapon->stats.contains(one.first); })) {
            return name;
        }
    }

    const bool typed = context.find("type", qs(weapon->type)).has_value();
    return typed && weapon->name.empty()
               ? context.written("type", weapon->type)
               : WeaponCell::named(context, qs(weapon->name), typed ? weapon->type : "");
}

} // namespace

QString WeaponCell::text(const TableContext& context, const Character& character) {
    const Item* weapon = wornIn(character, weaponSlot);
    return weapon == nullptr ? QString()
                             : marked(describe(context, weapon), wearsAssumed(character));
}

bool WeaponCell::isKnown(const TableContext& context, const Character& character,
                         const QString& cell) {
    const QString text = unmarked(cell);
    return describedBy(context, text) ||
           std::ranges::any_of(character.items, [&](const Item& item) {
               return item.slot == weaponSlot && !item.name.empty() &&
                      tightKey(qs(item.name)) == tightKey(text) &&
                      !character.filledIn.items.contains(item.id);
           });
}

QString WeaponCell::named(const TableContext& context, const QString& name,
                          const std::string& type) {
    return QString("%1 (%2)")
        .arg(name,
             type.empty() ? context.words.name("slot", weaponSlot) : context.written("type", type))
        .trimmed();
}

CellResult WeaponCell::apply(const TableContext& context, Character& character,
                             const QString& cell) {
    const QString text = unmarked(cell);
    // An assumed one must not pass for the one that is named.
    if (wearsAssumed(character)) {
        const std::string id = wornIn(character, weaponSlot)->id;
        removeItem(character, id);
        forgetFigures(context.game, character, false);
    }
    const Item* worn = wornIn(character, weaponSlot);
    if (text.isEmpty()) {
        if (worn != nullptr) {
            wear(character, {});
            forgetFigures(context.game, character, false);
        }
        return {};
    }

    const std::optional<Item> described = describedBy(context, text);
    const auto answers = [&](const Item& item) {
        const bool named = !item.name.empty() && tightKey(qs(item.name)) == tightKey(text);
        // One that was imported by its name alone gives way once a catalogue has its figures.
        const bool outdated =
            item.stats.empty() && item.bonuses.empty() && described && !described->stats.empty();
        return !outdated && (named || (described && answersTo(context, item, *described)));
    };
    if (worn != nullptr && answers(*worn)) {
        return {};
    }

    const auto owned = std::ranges::find_if(character.items, [&](const Item& item) {
        return item.slot == weaponSlot && answers(item) && !(described && described->name.empty());
    });
    if (owned == character.items.end() && !described) {
        return tl::unexpected(
            tr("“%1” is neither a weapon type nor a weapon of the catalogue.").arg(text));
    }
    wear(character,
         owned == character.items.end() ? addItem(character, *described) : std::string(owned->id));
    const Item& weapon = *wornIn(character, weaponSlot);
    forgetFigures(context.game, character, !weapon.stats.empty());
    setMark(character.filledIn.items, weapon.id, isAssumed({cell}));
    return {};
}

void WeaponCell::applyRange(const TableContext& context, Character& character,
                            const FigureInfo& figure, std::optional<ShownFigure> range) {
    const UnbuffedTotals totals(context.rules, character);
    const auto total = [&](const std::string& stat) {
        return totals.value(context.game.indexOf(stat));
    };
    const double included = total(figure.includes);
    const ShownFigure shown{total(figure.stat) + included, total(figure.upTo) + included};
    const bool assumed = character.filledIn.stats.contains(figure.upTo);
    if (!assumed && range == (total(figure.upTo) == 0 ? std::nullopt : std::optional(shown))) {
        return;
    }

    if (wearsAssumed(character) || wornIn(character, weaponSlot) == nullptr) {
        wear(character, addItem(character, {.slot = weaponSlot}));
    }
    typeFigure(context.game, *wornIn(character, weaponSlot), figure, range);
    for (const std::string& stat : {figure.stat, figure.upTo}) {
        forgetTotal(character, stat);
    }
}

void WeaponCell::wear(Character& character, const std::string& itemId) {
    if (findGearSet(character) == nullptr) {
        addGearSet(character, {.name = tr("My set").toStdString()});
    }
    const Item* worn = wornIn(character, weaponSlot);
    const std::string replaced = worn == nullptr ? std::string() : worn->id;
    const bool worthless = worn != nullptr && isPlaceholder(*worn) && worn->stats.empty() &&
                           setsSharing(character, replaced).empty();

    replaceInSet(character, *findGearSet(character), weaponSlot, replaced, itemId);
    if (worthless) {
        removeItem(character, replaced);
    }
}

} // namespace yunque
