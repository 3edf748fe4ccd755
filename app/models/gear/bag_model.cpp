#include "app/models/gear/bag_model.h"

#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

std::vector<Row> BagModel::rows() {
    std::vector<Row> list{createRow()};
    std::vector<const Item*> loose;
    const GearSet* set = findGearSet(character());
    for (const Item& item : character().items) {
        if (set == nullptr || findBy(set->items, &SetEntry::item, item.id) == nullptr) {
            loose.push_back(&item);
        }
    }
    std::ranges::stable_sort(loose, {}, [this](const Item* item) {
        return std::ranges::find(game().slots, item->slot, &SlotInfo::id);
    });
    for (const Item* item : loose) {
        list.push_back(bagRow(*item));
    }
    return list;
}

Row BagModel::bagRow(const Item& item) const {
    const Cell use{.editor = Cell::Button{[this, id = item.id] { return putOn(id); }}};
    Row row = itemRow(qs(item.id), item, {tileCell(item), itemFlagCell(item, false), use});
    row.preview = [this, id = item.id, slot = item.slot] {
        // The selected one has this on its card.
        const Item* selected = selection().item();
        return selected != nullptr && selected->id == id ? PreviewHandle()
                                                         : previewWearing(id, placeIn(slot));
    };
    return row;
}

Row BagModel::createRow() {
    const auto choices = [this] {
        std::vector<Choice> list;
        for (const SlotInfo& slot : game().slots) {
            for (const std::string& type : typesFor(slot)) {
                list.push_back(
                    {.text = kindName(slot.id, type),
                     .pick = [this, item = Item{.slot = slot.id,
                                                .type = type}] { return createItem(item); },
                     .keywords = words().keywords("slot", slot.id),
                     .icon = "plus"});
            }
        }
        append(list, stockChoices({}));
        return list;
    };
    const QString prompt = tr("Add an item to the bag");
    return {"/create",
            {{.text = prompt, .tip = prompt, .icon = "plus", .tone = Tone::Accent},
             {},
             {.editor = Cell::Pick{choices}}}};
}

bool BagModel::putOn(const std::string& itemId) const {
    const std::string slot = findBy(character().items, &Item::id, itemId)->slot;
    return change(words().name("slot", slot),
                  [&](Character& edited) { wear(edited, placeIn(slot), itemId); });
}

Action BagModel::takingOff(const std::string& itemId) const {
    const GearSet* set = findGearSet(character());
    if (set == nullptr || findBy(set->items, &SetEntry::item, itemId) == nullptr) {
        return {};
    }
    const std::string slot = findBy(character().items, &Item::id, itemId)->slot;
    return changing(words().name("slot", slot),
                    [slot, itemId](Character& edited) { wear(edited, {slot, itemId}, {}); });
}

} // namespace yunque
