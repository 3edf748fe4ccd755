#include "app/models/slots_model.h"

#include "app/text/strings.h"
#include "core/analysis/build.h"
#include "core/model/find.h"

namespace yunque {
namespace {

// A choice's id is one of these, and then a type or an item's id.
constexpr QChar create = u'+';
constexpr QChar own = u'=';

} // namespace

std::vector<Cell> SlotsModel::headings() const {
    return {{.text = tr("Slot")}, {.text = tr("Item")}, {.text = tr("Note")}, {}};
}

std::vector<Row> SlotsModel::rows() {
    // From the set and not from the sheet, so that an item that is not counted can be taken off.
    std::map<std::string, std::vector<const Item*>> worn;
    if (const GearSet* set = findGearSet(character())) {
        for (const SetEntry& entry : set->items) {
            const Item* item = findBy(character().items, &Item::id, entry.item);
            worn[entry.slot.empty() ? item->slot : entry.slot].push_back(item);
        }
    }

    std::vector<Row> list;
    const auto addSlot = [&](const std::string& slot, const std::vector<const Item*>& items) {
        for (std::size_t place = 0; place < items.size(); ++place) {
            list.push_back(slotRow(slot, place, items[place]));
        }
    };
    for (const SlotInfo& slot : game().slots) {
        std::vector<const Item*> items = valueOr(worn, slot.id);
        items.resize(std::max(items.size(), slot.count));
        addSlot(slot.id, items);
        worn.erase(slot.id);
    }
    for (const auto& [slot, items] : worn) {
        addSlot(slot, items);
    }
    return list;
}

Row SlotsModel::slotRow(const std::string& slot, std::size_t place, const Item* item) {
    const std::string wornId = item == nullptr ? std::string() : item->id;
    const QString key = qs(slot) + '/' + QString::number(place);
    const Cell name{.text = words().name("slot", slot), .tone = Tone::Muted};

    Cell picker{
        .tone = Tone::Muted,
        .editor = Cell::Editor::Pick,
        .choices = [this, slot, wornId] { return choicesFor(slot, wornId); },
        .apply = [this, slot,
                  wornId](const QString& choice) { return choose(slot, wornId, choice); },
    };
    if (item == nullptr) {
        picker.text = tr("empty");
        picker.icon = "plus";
        return {key, {name, picker}};
    }

    picker.tip = tr("Change or take off");
    const Cell title{.text = qs(titleOf(*item)),
                     .tip = qs(titleOf(*item)) + '\n' + summaryOf(*item)};
    return itemRow(key, *item, {name, title, itemFlagCell(*item, true), picker});
}

std::vector<Choice> SlotsModel::choicesFor(const std::string& slot,
                                           const std::string& wornId) const {
    std::vector<Choice> choices;
    if (const SlotInfo* info = findBy(game().slots, &SlotInfo::id, slot)) {
        for (const std::string& type : typesFor(*info)) {
            choices.push_back({.id = create + qs(type),
                               .text = tr("Create: %1").arg(kindName(slot, type)),
                               .takesText = true});
        }
    }
    for (const Item& item : character().items) {
        if (fitsSlot(item, slot) && item.id != wornId) {
            const QString summary = summaryOf(item);
            choices.push_back({own + qs(item.id), qs(titleOf(item)), summary, folded(summary)});
        }
    }
    if (!wornId.empty()) {
        choices.push_back({own, tr("Take off"), tr("it stays in the bag")});
    }
    return choices;
}

bool SlotsModel::choose(const std::string& slot, const std::string& wornId, const QString& choice) {
    if (choice.startsWith(create)) {
        const std::string type = choice.mid(1).section('\n', 0, 0).toStdString();
        return createItem(
            {.name = choice.section('\n', 1).toStdString(), .slot = slot, .type = type}, wornId);
    }
    const std::string id = choice.mid(1).toStdString();
    const bool changed = change(words().name("slot", slot),
                                [&](Character& edited) { wear(edited, slot, wornId, id); });
    if (changed && !id.empty()) {
        planner().selection.selectItem(id);
    }
    return changed;
}

} // namespace yunque
