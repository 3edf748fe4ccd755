#include "app/models/bag_model.h"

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
    };
    const QString summary = summaryOf(item);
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
        return list;
    };
    return addRow("/create", tr("Add an item to the bag"), choices, [this](const QString& choice) {
        return createItem({.slot = choice.section('/', 0, 0).toStdString(),
                           .type = choice.section('/', 1).toStdString()});
    });
}

bool BagModel::setWorn(const std::string& itemId, bool worn) const {
    const Item& item = *findBy(character().items, &Item::id, itemId);
    const SlotInfo* slot = findBy(game().slots, &SlotInfo::id, item.slot);

    std::vector<std::string> there;
    for (const WornItem& other : sheet().fighter.build->worn) {
        if (other.slot == item.slot) {
            there.push_back(other.item.id);
        }
    }
    const std::string replaced = slot != nullptr && there.size() >= slot->count ? there.back() : "";

    return change(words().name("slot", item.slot), [&](Character& edited) {
        wear(edited, item.slot, worn ? replaced : itemId, worn ? itemId : std::string());
    });
}

} // namespace yunque
