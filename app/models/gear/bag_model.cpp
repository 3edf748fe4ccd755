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
        .editor = Cell::Check{worn, [this, id = item.id](bool on) { return setWorn(id, on); }}};
    const QString summary = itemText().summary(item);
    Cell note = itemFlagCell(item, worn);
    if (note.text.isEmpty()) {
        note = {.text = summary, .tip = summary, .tone = Tone::Muted};
    }
    const QString title = qs(titleOf(item));
    Row row = itemRow(qs(item.id), item,
                      {tick,
                       assumedIf(character().filledIn.items.contains(item.id),
                                 {.text = title, .tip = title + '\n' + summary}),
                       note});
    row.preview = [this, worn, id = item.id, slot = item.slot] {
        return worn ? previewWearing({}, {slot, id}) : previewWearing(id, placeIn(slot));
    };
    return row;
}

Row BagModel::createRow() {
    return addRow("/create", tr("Add an item to the bag"), [this] {
        std::vector<Choice> list;
        for (const SlotInfo& slot : game().slots) {
            for (const std::string& type : typesFor(slot)) {
                list.push_back(
                    {.text = kindName(slot.id, type),
                     .pick = [this, item = Item{.slot = slot.id,
                                                .type = type}] { return createItem(item); },
                     .keywords = words().keywords("slot", slot.id)});
            }
        }
        append(list, stockChoices({}));
        return list;
    });
}

bool BagModel::setWorn(const std::string& itemId, bool worn) const {
    const Item& item = *findBy(character().items, &Item::id, itemId);
    const std::string replaced = placeIn(item.slot).wornId;
    return change(words().name("slot", item.slot), [&](Character& edited) {
        wear(edited, {item.slot, worn ? replaced : itemId}, worn ? itemId : std::string());
    });
}

} // namespace yunque
