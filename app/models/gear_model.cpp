#include "app/models/gear_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/analysis/item_rules.h"
#include "core/model/gear_edits.h"

namespace yunque {

bool GearModel::createItem(Item item, const std::optional<std::string>& replacedId) {
    if (item.name.empty()) {
        item.name = unusedName(kindName(item.slot, item.type).toStdString(), character().items);
    }
    std::string id;
    const bool created =
        planner().selection.edit(tr("add “%1”").arg(qs(item.name)), [&](Character& edited) {
            id = addItem(edited, item);
            if (replacedId) {
                wear(edited, item.slot, *replacedId, id);
            }
        });
    if (created) {
        planner().selection.selectItem(id);
        Q_EMIT itemCreated();
    }
    return created;
}

std::vector<std::string> GearModel::typesFor(const SlotInfo& slot) const {
    std::vector<std::string> types =
        findBy(game().classes, &ClassInfo::id, character().classId)->itemTypes;
    std::erase_if(types, [&](const std::string& type) { return !contains(slot.types, type); });
    return types.empty() ? std::vector<std::string>(1) : types;
}

QString GearModel::kindName(const std::string& slot, const std::string& type) const {
    return type.empty() ? words().name("slot", slot) : words().name("type", type);
}

void GearModel::renameItem(const QString& name) {
    if (const Item* item = planner().selection.item()) {
        change(qs(titleOf(*item)), [&](Character& edited) {
            findBy(edited.items, &Item::id, item->id)->name = name.simplified().toStdString();
        });
    }
}

void GearModel::duplicateItem() {
    const Item* item = planner().selection.item();
    if (item == nullptr) {
        return;
    }
    std::string id;
    planner().selection.edit(tr("duplicate “%1”").arg(qs(titleOf(*item))),
                             [&](Character& edited) { id = copyItem(edited, item->id); });
    planner().selection.selectItem(id);
}

void GearModel::deleteItem() {
    if (const Item* item = planner().selection.item()) {
        planner().selection.edit(tr("remove “%1”").arg(qs(titleOf(*item))),
                                 [&](Character& edited) { removeItem(edited, item->id); });
    }
}

void GearModel::addSet(const QString& name, bool copyWorn) {
    planner().selection.edit(tr("add “%1”").arg(name), [&](Character& edited) {
        const GearSet* worn = findGearSet(edited);
        GearSet set = copyWorn && worn != nullptr ? *worn : GearSet();
        set.name = name.simplified().toStdString();
        addGearSet(edited, std::move(set));
    });
}

void GearModel::renameSet(const QString& name) {
    change(name,
           [&](Character& edited) { renameWornSet(edited, name.simplified().toStdString()); });
}

void GearModel::deleteSet() {
    planner().selection.edit(tr("remove “%1”").arg(qs(sheet().fighter.build->setName)),
                             removeWornSet);
}

void GearModel::wear(Character& edited, const std::string& slot, const std::string& replacedId,
                     const std::string& itemId) const {
    if (edited.gearSets.empty()) {
        addGearSet(edited, {.name = tr("My set").toStdString()});
    }
    replaceInSet(edited, *findGearSet(edited), slot, replacedId, itemId);
}

Cell GearModel::itemFlagCell(const Item& item, bool worn) const {
    if (!worn) {
        return flagCell(itemFlags(game(), character().classId, item), true);
    }
    const auto addsTo = [&](const std::string& stat) {
        return item.stats.contains(stat) || findBy(item.bonuses, &Line::stat, stat) != nullptr;
    };

    std::vector<Flag> flags;
    for (const Flag& flag : planner().selection.flags()) {
        if (flag.side == planner().selection.editedSide() &&
            (flag.itemId.empty() ? addsTo(flag.stat) : flag.itemId == item.id)) {
            flags.push_back(flag);
        }
    }

    // The flag is about one of the item's stats, and must not read as a verdict on the item.
    Cell cell = flagCell(flags, true);
    cell.wraps = false;
    if (!flags.empty() && gravest(flags).itemId.empty()) {
        cell.text = words().stat(gravest(flags).stat);
    }
    return cell;
}

Row GearModel::itemRow(const QString& key, const Item& item, std::vector<Cell> cells) const {
    Selection& selection = planner().selection;
    return {.key = key,
            .cells = std::move(cells),
            .highlighted = selection.item() == &item,
            .select = [&selection, id = item.id] { selection.selectItem(id); }};
}

QString GearModel::summaryOf(const Item& item) const {
    QStringList lines;
    for (const Line& line : item.bonuses) {
        lines << words().stat(line.stat) + ' ' + formatStat(statInfo(line.stat), line.value);
    }
    return lines.join(", ");
}

} // namespace yunque
