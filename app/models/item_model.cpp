// The upper part of the item editor: type, figures and built-in bonuses.
// item_model_lines.cpp has the rest.
#include "app/models/item_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/analysis/item_figures.h"
#include "core/analysis/item_rules.h"
#include "core/model/gear_edits.h"

#include <QRegularExpression>

namespace yunque {
namespace {

/// "237-277", "237 - 277", "237 277", or one number for both ends.
std::optional<ShownFigure> parseFigure(const QString& text, bool range) {
    static const QRegularExpression between(R"(\s*[-–—~/]\s*|\s+)");
    const QStringList ends = range ? text.trimmed().split(between) : QStringList{text};
    const std::optional<double> low = parseWhole(ends.front());
    const std::optional<double> high = parseWhole(ends.back());
    if (ends.size() > 2 || !low || !high) {
        return std::nullopt;
    }
    return ShownFigure{*low, *high};
}

} // namespace

QString ItemModel::subject() const {
    const Item* selected = planner().selection.item();
    return PlanModel::subject() + '/' + (selected == nullptr ? QString() : qs(selected->id));
}

std::vector<Row> ItemModel::rows() {
    if (planner().selection.item() == nullptr) {
        return {hintRow("hint", tr("Click an empty slot above to create an item. Then copy its "
                                   "figures and bonuses here, as the game shows them."))};
    }
    std::vector<Row> list = ownRows();
    list.push_back(builtInSection());
    for (const LineKind& kind : game().lineKinds) {
        if (std::optional<Row> rows = kindSection(kind)) {
            list.push_back(*std::move(rows));
        }
    }
    return list;
}

Item& ItemModel::itemIn(Character& edited) const {
    return *findBy(edited.items, &Item::id, item().id);
}

LinesModel::Lines ItemModel::lines() const {
    return [this](Character& edited) -> std::vector<Line>& { return itemIn(edited).bonuses; };
}

std::vector<Row> ItemModel::ownRows() const {
    std::vector<Row> list;
    if (const std::vector<std::string> sets = setsSharing(character(), item().id); !sets.empty()) {
        list.push_back(sharedRow(qs(listed(sets))));
    }

    const SlotInfo* slot = findBy(game().slots, &SlotInfo::id, item().slot);
    if (slot != nullptr && !slot->types.empty()) {
        const Cell type = pickField(
            tr("Type"), words().name("type", item().type),
            [this, slot] { return wordChoices("type", slot->types); },
            [this](Character& edited, const std::string& id) { itemIn(edited).type = id; });

        std::vector<Flag> flags = itemFlags(game(), character().classId, item());
        std::erase_if(flags,
                      [](const Flag& flag) { return !flag.message.code.starts_with("type_"); });
        list.push_back({"type", {{.text = tr("Type")}, type, flagCell(flags, true)}});
    }
    for (const FigureInfo& figure : figuresOf(game(), item().slot)) {
        list.push_back(figureRow(figure));
    }
    return list;
}

Row ItemModel::sharedRow(const QString& sets) const {
    const auto useCopy = [this](const QString& /*nothing*/) {
        std::string id;
        const bool copied = change(qs(titleOf(item())), [&](Character& edited) {
            id = copyItem(edited, item().id);
            findBy(findGearSet(edited)->items, &SetEntry::item, item().id)->item = id;
        });
        planner().selection.selectItem(id);
        return copied;
    };
    return {"shared",
            {{.text = tr("Also in “%1”. Click to change it in this set alone.").arg(sets),
              .tip = tr("A change to an item shows in every set that holds it. This gives the "
                        "current set a copy of its own."),
              .icon = "copy",
              .tone = Tone::Muted,
              .wraps = true,
              .editor = Cell::Editor::Button,
              .apply = useCopy}}};
}

Row ItemModel::figureRow(const FigureInfo& figure) const {
    const Cell name = label("figure", figure.id);
    const bool range = !figure.upTo.empty();
    Cell field{
        .text = range ? tr("min–max") : tr("blank"),
        .tip = name.tip,
        .tone = Tone::Muted,
        .numeric = true,
        .editor = Cell::Editor::Number,
        .apply = [this, figure](const QString& typed) { return typeFigureText(figure, typed); },
    };
    if (const std::optional<ShownFigure> value = shownFigure(item(), figure)) {
        const auto low = static_cast<Whole>(value->low);
        const auto high = static_cast<Whole>(value->high);
        field.text = formatRange(low, high);
        field.tone = Tone::Normal;
        field.editText = range ? QString("%1-%2").arg(low).arg(high) : QString::number(low);
    }
    return {qs(figure.id), {name, field, figureNote(figure)}};
}

Cell ItemModel::figureNote(const FigureInfo& figure) const {
    if (findBy(figuresOf(game(), item().slot), &FigureInfo::includes, figure.stat) == nullptr) {
        return {};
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

bool ItemModel::typeFigureText(const FigureInfo& figure, const QString& typed) const {
    const QString name = words().name("figure", figure.id);
    const bool range = !figure.upTo.empty();
    const std::optional<ShownFigure> value = parseFigure(typed, range);
    if (!value && !typed.trimmed().isEmpty()) {
        const QString form = range ? tr("%1: “%2” is not a range such as 237-277.")
                                   : tr("%1: “%2” is not a whole number.");
        planner().document.refuse(form.arg(name, typed));
        return false;
    }
    return change(name,
                  [&](Character& edited) { typeFigure(game(), itemIn(edited), figure, value); });
}

Row ItemModel::builtInSection() {
    const auto setter = [this](const std::string& stat) {
        return [this, stat](Character& edited, std::optional<double> value) {
            setBuiltInBonus(game(), itemIn(edited), stat, value.value_or(0));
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
                         flagCell(flagsOn(stat), true), remove}});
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
    rows.cells.front().tip = tr("Those that every copy of this item has.");
    return rows;
}

} // namespace yunque
