#include "app/models/gear/bag_model.h"

#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

std::vector<Cell> BagModel::headings() const {
    return {{.text = tr("Worn")}, {.text = tr("Item")}, {.text = tr("Note")}};
}

std::vector<Row> BagModel::rows() {
    std::vector<Row> list{createRow()};
    std::map<std::string, std::vector<Row>> bySlot;
    for (const Item& item : character().items) {
        bySlot[item.slot].push_back(bagRow(item));
    }

    const auto addSlot = [&](const std::string& slot, std::vector<Row> items) {
        list.push_back(section("slot/" + qs(slot), words().name("slot", slot), std::move(items)));
    };
    for (const SlotInfo& slot : game().slots) {
        if (auto items = bySlot.extract(slot.id)) {
            addSlot(slot.id, std::move(items.mapped()));
        }
    }
    for (auto& [slot, items] : bySlot) {
        addSlot(slot, std::move(items));
    }
    return list;
}

Row BagModel::bagRow(const Item& item) const {
    const GearSet* set = findGearSet(character());
    const bool worn = set != nullptr && findBy(set->items, &SetEntry::item, item.id) != nullptr;

    const Cell tick{
        .tip = tr("Worn in this set"),
        .editor = Cell::Editor::Check,
        .checked = worn,
        .apply = [this, id = item.id](const QString& on) { return setWorn(id, on == "true"); },
        .preview =
            [this, worn, id = item.id, slot = item.slot](const QString& /*nothing*/) {
                return worn ? previewWearing({}, {slot, id}) : previewWearing(id, placeIn(slot));
            },
    };
    const QString summary = itemText().summary(item);
    Cell note = itemFlagCell(item, worn);
    if (note.text.isEmpty()) {
        note = {.text = summary, .tip = summary, .tone = Tone::Muted};
    }
    const QString title = qs(titleOf(item));
    return itemRow(qs(item.id), item, {tick, {.text = title, .tip = title + '\n' + summary}, note});
}

Row BagModel::createRow() {
    const auto choices = [this] {
        std::vector<Choice> list;
        for (const SlotInfo& slot : game().slots) {
            for (const std::string& type : typesFor(slot)) {
                list.push_back({qs(slot.id) + '/' + qs(type),
                                kindName(slot.id, type),
                                {},
                                words().keywords("slot", slot.id)});
            }
        }
        append(list, stockChoices("#", {}));
        return list;
    };
    Row row =
        addRow("/create", tr("Add an item to the bag"), choices, [this](const QString& choice) {
            if (choice.startsWith('#')) {
                return createFromStock(choice.mid(1));
            }
            return createItem({.slot = choice.section('/', 0, 0).toStdString(),
                               .type = choice.section('/', 1).toStdString()});
        });
    row.cells.front().preview = [this](const QString& choice) {
        return choice.startsWith('#') ? previewStock(choice.mid(1)) : nullptr;
    };
    return row;
}

bool BagModel::setWorn(const std::string& itemId, bool worn) const {
    const Item& item = *findBy(character().items, &Item::id, itemId);
    const std::string replaced = placeIn(item.slot).wornId;
    return change(words().name("slot", item.slot), [&](Character& edited) {
        wear(edited, item.slot, worn ? replaced : itemId, worn ? itemId : std::string());
    });
}

} // namespace yunque
