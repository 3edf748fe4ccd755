#include "app/models/gear/slots_model.h"

#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/model/find.h"
#include "core/sheets/build.h"
#include "core/sheets/stock_items.h"

namespace yunque {
namespace {

// A choice's id is one of these, and then a type, an item's id or a place in the stock.
constexpr QChar create = u'+';
constexpr QChar own = u'=';
constexpr QChar fromStock = u'#';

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
    for (const FigureInfo& figure : game().setFigures) {
        Cell name = label("figure", figure.id);
        name.bold = true;
        const Cell note{
            .text = tr("from the game"), .tip = name.tip, .icon = "info", .tone = Tone::Muted};
        list.push_back({qs(figure.id), {name, setFigureField(figure), note}});
    }
    if (std::ranges::any_of(game().slots, &SlotInfo::inSets)) {
        list.push_back(addRow(
            "outfit", tr("Put on a whole set"), [this] { return outfitChoices(); },
            [this](const QString& id) { return wearOutfit(id.toStdString()); }));
    }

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
    const Cell name{.text = words().name("slot", slot),
                    .tip = words().tip("slot", slot),
                    .icon = iconFor("slot", slot),
                    .tone = Tone::Muted,
                    .iconTone = item == nullptr ? Tone::Muted : Tone::Accent};

    Cell picker{
        .tone = Tone::Muted,
        .editor = Cell::Editor::Pick,
        .choices = [this, slot, wornId] { return choicesFor(slot, wornId); },
        .apply = [this, slot,
                  wornId](const QString& choice) { return choose(slot, wornId, choice); },
        .preview =
            [this, place = Place{slot, wornId}](const QString& choice) {
                return choice.startsWith(fromStock) ? previewStock(choice.mid(1), place)
                       : choice.startsWith(own) ? previewWearing(choice.mid(1).toStdString(), place)
                                                : nullptr;
            },
    };
    if (item == nullptr) {
        picker.text = tr("empty");
        picker.icon = "plus";
        return {key, {name, picker}};
    }

    picker.tip = tr("Change or take off");
    const Cell title{.text = qs(titleOf(*item)),
                     .tip = qs(titleOf(*item)) + '\n' + itemText().summary(*item)};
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
            const QString summary = itemText().summary(item);
            choices.push_back({own + qs(item.id), qs(titleOf(item)), summary, folded(summary)});
        }
    }
    if (!wornId.empty()) {
        choices.push_back({own, tr("Take off"), tr("it stays in the bag")});
    }
    append(choices, stockChoices(fromStock, slot));
    return choices;
}

bool SlotsModel::choose(const std::string& slot, const std::string& wornId, const QString& choice) {
    if (choice.startsWith(create)) {
        const std::string type = choice.mid(1).section('\n', 0, 0).toStdString();
        return createItem(
            {.name = choice.section('\n', 1).toStdString(), .slot = slot, .type = type},
            Place{slot, wornId});
    }
    if (choice.startsWith(fromStock)) {
        return createFromStock(choice.mid(1), Place{slot, wornId});
    }
    const std::string id = choice.mid(1).toStdString();
    const bool changed = change(words().name("slot", slot),
                                [&](Character& edited) { wear(edited, slot, wornId, id); });
    if (changed && !id.empty()) {
        planner().selection.selectItem(id);
    }
    return changed;
}

QString SlotsModel::nextEmptySlot() const {
    const Item* selected = planner().selection.item();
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
    planner().selection.edit(tr("add “%1”").arg(name), [&](Character& edited) {
        const GearSet* worn = findGearSet(edited);
        GearSet set = copyWorn && worn != nullptr ? *worn : GearSet();
        set.name = name.simplified().toStdString();
        addGearSet(edited, std::move(set));
    });
}

void SlotsModel::renameSet(const QString& name) {
    change(name,
           [&](Character& edited) { renameWornSet(edited, name.simplified().toStdString()); });
}

void SlotsModel::deleteSet() {
    planner().selection.edit(tr("remove “%1”").arg(qs(sheet().fighter.build->setName)),
                             removeWornSet);
}

std::vector<Choice> SlotsModel::outfitChoices() const {
    std::vector<Choice> usable;
    std::vector<Choice> others;
    std::string last;
    for (const StockItem& piece : game().stock) {
        if (piece.outfit.empty() || piece.outfit == std::exchange(last, piece.outfit)) {
            continue;
        }
        const bool suited = suits(piece, character().classId);
        const std::optional<Message> worth = planner().document.rules().describeSet(piece.set);
        (suited ? usable : others)
            .push_back({qs(piece.outfit), words().name("set", piece.outfit),
                        !suited ? tr("another class")
                        : worth ? words().text(*worth)
                                : QString()});
    }
    std::ranges::reverse(usable); // the stock runs from the weakest up
    append(usable, others);
    return usable;
}

bool SlotsModel::wearOutfit(const std::string& outfit) {
    std::string first;
    const bool worn = planner().selection.edit(
        tr("wear “%1”").arg(words().name("set", outfit)), [&](Character& edited) {
            for (const SlotInfo& slot : game().slots) {
                if (!slot.inSets) {
                    continue;
                }
                const auto piece = std::ranges::find_if(game().stock, [&](const StockItem& one) {
                    return one.outfit == outfit && one.slot == slot.id;
                });
                std::string id;
                if (piece != game().stock.end() &&
                    findBy(game().classes, &ClassInfo::id, edited.classId)->skips != slot.id) {
                    const Item* owned = findBy(edited.items, &Item::catalogId, piece->id());
                    id = owned != nullptr ? owned->id : addItem(edited, itemFrom(*piece, 0));
                }
                const Item* old = sheet().fighter.build->itemIn(slot.id);
                wear(edited, slot.id, old == nullptr ? std::string() : old->id, id);
                first = first.empty() ? id : first;
            }
        });
    if (worn) {
        planner().selection.selectItem(first);
        Q_EMIT itemCreated(Next::Figures);
    }
    return worn;
}

} // namespace yunque
