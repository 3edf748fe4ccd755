#include "app/models/gear/slots_model.h"

#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/edits/outfit.h"
#include "core/model/find.h"
#include "core/sheets/build.h"
#include "core/sheets/stock_items.h"

namespace yunque {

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

std::vector<Row> SlotsModel::setRows() {
    std::vector<Row> list;
    for (const FigureInfo& figure : game().setFigures) {
        Cell name = label("figure", figure.id);
        name.bold = true;
        const Cell note{
            .text = tr("from the game"), .tip = name.tip, .icon = "info", .tone = Tone::Muted};
        list.push_back({qs(figure.id), {name, setFigureField(figure), note}});
    }
    if (std::ranges::any_of(game().slots, &SlotInfo::inSets)) {
        list.push_back(
            addRow("outfit", tr("Put on a whole set"), [this] { return outfitChoices(); }));
    }

    return list;
}

Row SlotsModel::slotRow(const std::string& slot, std::size_t place, const Item* item) {
    const Place there{slot, item == nullptr ? std::string() : item->id};
    const QString key = qs(slot) + '/' + QString::number(place);
    const QString name = words().name("slot", slot);
    const Cell picker{.text = name,
                      .editor = Cell::Pick{[this, there] { return choicesFor(there); }}};

    Row row{key,
            {{.text = name,
              .tip = tr("%1: empty. Click to choose an item.").arg(name),
              .icon = iconFor("slot", slot),
              .tone = Tone::Muted},
             {},
             picker}};
    if (item != nullptr) {
        row = itemRow(key, *item, {tileCell(*item), itemFlagCell(*item, true), picker});
    }
    row.drop = [this, there](const std::string& itemId) {
        const Item* dropped = findBy(character().items, &Item::id, itemId);
        const bool fits =
            dropped != nullptr && fitsSlot(*dropped, there.slot) && itemId != there.wornId;
        return fits ? ownedChoice(there, itemId, {}, {}).pick : Action();
    };
    return row;
}

std::vector<Choice> SlotsModel::choicesFor(const Place& place) {
    std::vector<Choice> choices;
    if (const SlotInfo* info = findBy(game().slots, &SlotInfo::id, place.slot)) {
        for (const std::string& type : typesFor(*info)) {
            const auto create = [this, place, type](const QString& name) {
                return createItem({.name = name.toStdString(), .slot = place.slot, .type = type},
                                  place);
            };
            choices.push_back({.text = tr("Create: %1").arg(kindName(place.slot, type)),
                               .pick = [create] { return create({}); },
                               .icon = "plus",
                               .pickNamed = create});
        }
    }
    for (const Item& item : character().items) {
        if (fitsSlot(item, place.slot) && item.id != place.wornId) {
            choices.push_back(
                ownedChoice(place, item.id, qs(titleOf(item)), itemText().summary(item)));
        }
    }
    if (!place.wornId.empty()) {
        choices.push_back(ownedChoice(place, {}, tr("Take off"), tr("it stays in the bag")));
    }
    append(choices, stockChoices(place));
    return choices;
}

Choice SlotsModel::ownedChoice(const Place& place, const std::string& itemId, const QString& text,
                               const QString& note) {
    const auto pick = [this, place, itemId] {
        const bool changed = change(words().name("slot", place.slot),
                                    [&](Character& edited) { wear(edited, place, itemId); });
        if (changed && !itemId.empty()) {
            selection().selectItem(itemId);
        }
        return changed;
    };
    return {.text = text,
            .pick = pick,
            .note = note,
            .keywords = itemId.empty() ? QString() : folded(note),
            .icon = itemId.empty() ? "close" : "bag",
            .preview = [this, place, itemId] { return previewWearing(itemId, place); }};
}

QString SlotsModel::nextEmptySlot() const {
    const Item* selected = selection().item();
    const std::vector<SlotInfo>& slots = game().slots;
    const Build& build = *sheet().fighter.build;
    const auto start = selected == nullptr || build.itemIn(slots.front().id) == nullptr
                           ? slots.begin()
                           : std::ranges::find(slots, selected->slot, &SlotInfo::id);
    for (std::size_t step = 0; step < slots.size(); ++step) {
        const SlotInfo& slot =
            slots[(static_cast<std::size_t>(start - slots.begin()) + step) % slots.size()];
        if (const auto filled =
                static_cast<std::size_t>(std::ranges::count(build.worn, slot.id, &WornItem::slot));
            filled < slot.count) {
            return qs(slot.id) + '/' + QString::number(filled);
        }
    }
    return {};
}

void SlotsModel::addSet(const QString& name, bool copyWorn) {
    selection().edit(tr("add “%1”").arg(name), [&](Character& edited) {
        const GearSet* worn = findGearSet(edited);
        GearSet set = copyWorn && worn != nullptr ? *worn : GearSet();
        set.name = name.simplified().toStdString();
        addGearSet(edited, std::move(set));
    });
}

void SlotsModel::renameSet(const QString& name) {
    const View::Entrant before{character().id, sheet().fighter.build->setName};
    change(name,
           [&](Character& edited) { renameWornSet(edited, name.simplified().toStdString()); });

    // Its tick on the Compare page goes with it. The old one stays, in case this is undone.
    selection().changeView([&](View& view) {
        if (view.compare.ticked && contains(*view.compare.ticked, before)) {
            view.compare.ticked->push_back({before.character, sheet().fighter.build->setName});
        }
    });
}

void SlotsModel::deleteSet() {
    selection().edit(tr("remove “%1”").arg(qs(sheet().fighter.build->setName)), removeWornSet);
}

std::vector<Choice> SlotsModel::outfitChoices() {
    std::vector<Choice> usable;
    std::vector<Choice> others;
    std::string last;
    for (const StockItem& piece : game().stock) {
        if (piece.outfit.empty() || piece.outfit == std::exchange(last, piece.outfit)) {
            continue;
        }
        const bool suited = suits(piece, character().classId);
        const std::optional<Message> worth = document().rules().describeSet(piece.set);
        (suited ? usable : others)
            .push_back({words().name("set", piece.outfit),
                        [this, outfit = piece.outfit] { return putOn(outfit); },
                        !suited ? tr("another class")
                        : worth ? words().text(*worth)
                                : QString()});
    }
    std::ranges::reverse(usable); // the stock runs from the weakest up
    append(usable, others);
    return usable;
}

bool SlotsModel::putOn(const std::string& outfit) {
    std::string first;
    const bool worn =
        selection().edit(tr("wear “%1”").arg(words().name("set", outfit)), [&](Character& edited) {
            wornSet(edited);
            first = wearOutfit(game(), edited, outfit,
                               [this](const StockItem& piece) { return itemFrom(piece, 0); });
        });
    if (worn) {
        selection().selectItem(first);
        Q_EMIT itemCreated(Next::Figures);
    }
    return worn;
}

} // namespace yunque
