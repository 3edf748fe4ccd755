// The upper part of the item editor: type, figures and built-in bonuses.
// item_model_lines.cpp and item_model_options.cpp have the rest.
#include "app/models/gear/item_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/item_rules.h"
#include "core/sheets/stock_items.h"

namespace yunque {

ItemModel::ItemModel(Planner& planner, QObject* parent) : LinesModel(planner, parent) {
    connect(&planner.advisor, &Advisor::linesChanged, this, &RowModel::refresh);
}

QString ItemModel::subject() const {
    const Item* selected = planner().selection.item();
    return PlanModel::subject() + '/' + (selected == nullptr ? QString() : qs(selected->id));
}

std::vector<Row> ItemModel::rows() {
    if (planner().selection.item() == nullptr) {
        return {noticeRow("hint", "armor", tr("Nothing is worn yet"),
                          tr("Click an empty slot above, or press Ctrl+G, and type part of an "
                             "item's name. You can also paste an item's text with Ctrl+V."))};
    }
    std::vector<Row> list = ownRows();
    if (game().builtInBonuses || !builtInBonuses(game(), item()).empty()) {
        list.push_back(builtInSection());
    }
    for (const LineKind& kind : game().lineKinds) {
        if (std::optional<Row> rows = kindSection(kind)) {
            list.push_back(*std::move(rows));
        }
    }
    if (std::optional<Row> rest = restOfSetRow()) {
        list.insert(list.begin(), *std::move(rest));
    }
    return list;
}

Item& ItemModel::itemIn(Character& edited) const {
    return *findBy(edited.items, &Item::id, item().id);
}

LinesModel::Lines ItemModel::lines() const {
    return [this](Character& edited) -> std::vector<Line>& { return itemIn(edited).bonuses; };
}

void ItemModel::editStock(Character& edited, const std::function<void(Item&)>& edit) const {
    Item& changed = itemIn(edited);
    const StockItem* stock = planner().catalogs.originOf(changed);
    const std::optional<int> upgrade = changed.upgrade;
    restock(game(), stock, changed, edit);
    followUpgrade(changed, upgrade);
}

std::vector<Row> ItemModel::ownRows() const {
    std::vector<Row> list;
    if (const std::vector<std::string> sets = setsSharing(character(), item().id); !sets.empty()) {
        list.push_back(sharedRow(qs(listed(sets))));
    }

    const StockItem* stock = planner().catalogs.originOf(item());
    if (stock != nullptr && stock->levels.size() > 1) {
        list.push_back(upgradeRow());
    }

    const SlotInfo* slot = findBy(game().slots, &SlotInfo::id, item().slot);
    if (slot != nullptr && slot->inSets &&
        (stock == nullptr || stock->set != item().set || item().set.empty())) {
        list.push_back(setRow());
    }
    if (slot != nullptr && !slot->types.empty()) {
        const Cell type = pickField(
            tr("Type"), words().name("type", item().type),
            [this, slot] { return wordChoices("type", slot->types); },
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

Row ItemModel::sharedRow(const QString& sets) const {
    const auto useCopy = [this] {
        std::string id;
        const bool copied = change(qs(titleOf(item())), [&](Character& edited) {
            id = copyItem(edited, item().id);
            findBy(findGearSet(edited)->items, &SetEntry::item, item().id)->item = id;
        });
        planner().selection.selectItem(id);
        return copied;
    };
    Cell button = buttonCell(tr("Also in “%1”. Click to change it in this set alone.").arg(sets),
                             "copy", useCopy);
    button.tip = tr("A change to an item shows in every set that holds it. This gives the "
                    "current set a copy of its own.");
    button.tone = Tone::Muted;
    button.wraps = true;
    return {"shared", {button}};
}

Row ItemModel::upgradeRow() const {
    const auto top = static_cast<double>(planner().catalogs.originOf(item())->levels.size() - 1);
    const auto apply = [this, top](const QString& typed) {
        const std::optional<double> level = parseWhole(typed);
        if (!level || *level < 0 || *level > top) {
            planner().document.refuse(tr("The item's level must be from +0 to +%1, not “%2”.")
                                          .arg(formatNumber(top), typed));
            return false;
        }
        return change(tr("Item level"), [&](Character& edited) {
            editStock(edited, [&](Item& changed) { changed.upgrade = static_cast<int>(*level); });
        });
    };
    const QString level = QString::number(item().upgrade.value_or(0));
    return {upgradeKey,
            {{.text = tr("Item level"), .tip = tr("The item's own figures follow it.")},
             {.text = '+' + level,
              .numeric = true,
              .editor = Cell::Editor::Number,
              .editText = level,
              .apply = apply},
             {.text = tr("up to +%1").arg(formatNumber(top)), .tone = Tone::Muted}}};
}

Row ItemModel::setRow() const {
    const auto choices = [this] {
        std::vector<std::string> ids;
        for (const StockItem& stock : game().stock) {
            if (!stock.set.empty() && !contains(ids, stock.set)) {
                ids.push_back(stock.set);
            }
        }
        std::vector<Choice> list = wordChoices("set", ids);
        list.push_back({.text = tr("not set")});
        return list;
    };
    return {
        "set",
        {{.text = tr("Piece of the set")},
         pickField(tr("Piece of the set"), words().name("set", item().set), choices,
                   [this](Character& edited, const std::string& id) { itemIn(edited).set = id; })}};
}

std::optional<Row> ItemModel::restOfSetRow() const {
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
                copyOptions(game(), planner().catalogs.originOf(piece), piece, item());
                followUpgrade(piece, upgrade);
            }
        });
    };
    Cell button = buttonCell(tr("Copy level and options to the rest of the set"), "copy", copy);
    button.wraps = true;
    return Row{"rest_of_set", {button}};
}

Row ItemModel::figureRow(const FigureInfo& figure) const {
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

Cell ItemModel::figureNote(const FigureInfo& figure) const {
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

Row ItemModel::builtInSection() {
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

    const auto add = [this, setter](const QString& id) {
        const std::string stat = id.toStdString();
        const bool added = change(words().stat(stat), [&](Character& edited) {
            setter(stat)(edited, findValue(item().stats, stat));
        });
        Q_EMIT editSuggested("built_in/" + id, Value);
        return added;
    };
    list.push_back(addRow(
        "built_in/add", tr("Add a built-in bonus"), [this] { return bonusChoices({}); }, add));

    Row rows = section("built_in", tr("Built-in bonuses"), std::move(list));
    if (rows.children.size() > 1) {
        append(rows.cells, {Cell(), worthHeading()});
    }
    rows.cells.front().tip = tr("Those that every copy of this item has.");
    return rows;
}

} // namespace yunque
