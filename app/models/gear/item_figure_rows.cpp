#include "app/models/gear/item_figure_rows.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/edits/item_versions.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/item_rules.h"
#include "core/sheets/stock_items.h"

namespace yunque {

std::vector<Row> ItemFigureRows::rows() const {
    std::vector<Row> list = ownRows();
    if (game().builtInBonuses || !builtInBonuses(game(), item()).empty()) {
        list.push_back(builtInSection());
    }
    if (std::optional<Row> rest = restOfSetRow()) {
        list.insert(list.begin(), *std::move(rest));
    }
    return list;
}

std::vector<Row> ItemFigureRows::ownRows() const {
    std::vector<Row> list;
    if (const std::vector<std::string> sets = setsWithOtherVersion(character(), item().id);
        !sets.empty()) {
        list.push_back(sharedRow(qs(listed(sets))));
    }

    const StockItem* stock = originOf(item());
    if (stock != nullptr && stock->levels.size() > 1) {
        list.push_back(upgradeRow());
    }

    const SlotInfo* slot = findBy(game().slots, &SlotInfo::id, item().slot);
    if (slot != nullptr && slot->inSets &&
        (stock == nullptr || stock->set != item().set || item().set.empty())) {
        list.push_back(setRow());
    }
    if (slot != nullptr && !slot->types.empty()) {
        const Cell type = wordField(
            tr("Type"), "type", item().type, slot->types,
            [this](Character& edited, const std::string& id) { itemIn(edited).type = id; });

        std::vector<Flag> flags = itemFlags(game(), character().classId, item());
        std::erase_if(flags, [](const Flag& flag) { return flag.topic != FlagTopic::ItemType; });
        list.push_back({"type", {{.text = tr("Type")}, type, flagCell(flags, true)}});
    }
    for (const FigureInfo& figure : figuresOf(game(), item().slot)) {
        // A stock item has no use for the figures of the other things that its slot takes.
        if (stock == nullptr || (stock->levels.size() == 1 && !slot->types.empty()) ||
            shownFigure(item(), figure)) {
            list.push_back(figureRow(figure));
        }
    }
    return list;
}

Row ItemFigureRows::sharedRow(const QString& sets) const {
    const QString text = tr("Use this version in “%1” too").arg(sets);
    Cell button = buttonCell(text, "copy", changing(qs(titleOf(item())), [this](Character& edited) {
                                 carryToEverySet(edited, item().id);
                             }));
    button.tip = tr("A change to an item stays in the set that you made it in.");
    button.wraps = true;
    return {"shared", {button}};
}

Row ItemFigureRows::upgradeRow() const {
    const auto top = static_cast<int>(originOf(item())->levels.size()) - 1;
    const TakeText take =
        wholeWithin(0, top, tr("The item's level must be from +0 to +%1, not “%2”.").arg(top),
                    [this](int level) {
                        return change(tr("Item level"), [&](Character& edited) {
                            editStock(edited, [&](Item& changed) { changed.upgrade = level; });
                        });
                    });
    const QString level = QString::number(item().upgrade.value_or(0));
    return {"upgrade",
            {{.text = tr("Item level"), .tip = tr("The item's own figures follow it.")},
             {.text = '+' + level, .numeric = true, .editor = Cell::Number{{level, take}}},
             {.text = tr("up to +%1").arg(formatNumber(top)), .tone = Tone::Muted}}};
}

Row ItemFigureRows::setRow() const {
    std::vector<std::string> ids;
    for (const StockItem& stock : game().stock) {
        if (!stock.set.empty() && !contains(ids, stock.set)) {
            ids.push_back(stock.set);
        }
    }
    ids.emplace_back();
    return {
        "set",
        {{.text = tr("Piece of the set")},
         wordField(tr("Piece of the set"), "set", item().set, ids,
                   [this](Character& edited, const std::string& id) { itemIn(edited).set = id; })}};
}

std::optional<Row> ItemFigureRows::restOfSetRow() const {
    std::vector<std::string> pieces;
    for (const WornItem& worn : sheet().fighter.build->worn) {
        if (!item().set.empty() && worn.item.set == item().set) {
            pieces.push_back(worn.item.id);
        }
    }
    if (std::erase(pieces, item().id) == 0 || pieces.empty()) {
        return std::nullopt;
    }

    const auto copy = [this, pieces] {
        return change(words().name("set", item().set), [&](Character& edited) {
            for (const std::string& id : pieces) {
                Item& piece = *findBy(edited.items, &Item::id, id);
                const std::optional<int> upgrade = piece.upgrade;
                copyOptions(game(), originOf(piece), piece, item());
                followUpgrade(piece, upgrade);
            }
        });
    };
    Cell button = buttonCell(tr("Copy level and options to the rest of the set"), "copy", copy);
    button.wraps = true;
    return Row{"rest_of_set", {button}};
}

Row ItemFigureRows::figureRow(const FigureInfo& figure) const {
    const Cell name = label("figure", figure.id);
    const std::optional<ShownFigure> value = shownFigure(item(), figure);
    if (game().stat(figure.stat).unit == Unit::Switch) {
        Cell tick = checkField(name.text, value && value->low > 0,
                               [this, figure](Character& edited, bool on) {
                                   setOrErase(itemIn(edited).stats, figure.stat,
                                              on ? std::optional(1.0) : std::nullopt);
                               });
        tick.tip = name.tip;
        return {qs(figure.id), {tick}};
    }
    const auto set = [this, figure](Character& edited, std::optional<ShownFigure> typed) {
        typeFigure(game(), itemIn(edited), figure, typed);
    };
    return {qs(figure.id), {name, figureField(figure, value, set), figureNote(figure)}};
}

Cell ItemFigureRows::figureNote(const FigureInfo& figure) const {
    if (findBy(figuresOf(game(), item().slot), &FigureInfo::includes, figure.stat) == nullptr) {
        return game().stat(figure.stat).effect == Effect::NotModelled ? statNote(figure.stat)
                                                                      : Cell();
    }
    if (lacksUpgrade(game(), item())) {
        return {.text = tr("needed"),
                .tip = tr("Without it the damage comes out too low.") + '\n' +
                       words().tip("figure", figure.id),
                .icon = iconOf(FlagKind::Unknown),
                .tone = Tone::Warning};
    }
    if (hasStockUpgrade(game(), item())) {
        return {.text = tr("recognised"),
                .tip = tr("A stock weapon with this range has this upgrade. Correct it if your "
                          "server's differs."),
                .icon = "check",
                .tone = Tone::Muted};
    }
    return {};
}

Row ItemFigureRows::builtInSection() const {
    const auto setter = [this](const std::string& stat) {
        return [this, stat](Character& edited, std::optional<double> value) {
            setBuiltInBonus(game(), itemIn(edited), stat, value.value_or(statInfo(stat).neutral()));
        };
    };

    std::vector<Row> list;
    for (const auto& [stat, value] : builtInBonuses(game(), item())) {
        const Cell name = label("stat", stat);
        const Cell remove = removeButton(name.text, [this, id = stat](Character& edited) {
            setBuiltInBonus(game(), itemIn(edited), id, std::nullopt);
        });
        list.push_back({"built_in/" + qs(stat),
                        {name, statField(statInfo(stat), value, setter(stat)),
                         withWorth(statNote(stat), std::nullopt, stat), remove}});
    }

    const auto add = [this, setter](const std::string& stat) {
        const bool added = change(words().stat(stat), [&](Character& edited) {
            setter(stat)(edited, findValue(item().stats, stat));
        });
        suggestValue("built_in/" + qs(stat));
        return added;
    };
    list.push_back(addRow("built_in/add", tr("Add a built-in bonus"),
                          [this, add] { return bonusChoices({}, add); }));

    Row rows = section("built_in", tr("Built-in bonuses"), std::move(list));
    if (rows.children.size() > 1) {
        append(rows.cells, {Cell(), worthHeading()});
    }
    rows.cells.front().tip = tr("Those that every copy of this item has.");
    return rows;
}

} // namespace yunque
