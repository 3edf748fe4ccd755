#include "app/models/gear/gear_model.h"

#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/sheets/item_rules.h"
#include "core/sheets/stock_items.h"

namespace yunque {

bool GearModel::createItem(Item item, const std::optional<Place>& place, Next next) {
    if (item.name.empty()) {
        item.name = unusedName(kindName(item.slot, item.type).toStdString(), character().items);
    }
    std::string id;
    const bool created =
        planner().selection.edit(tr("add “%1”").arg(qs(item.name)), [&](Character& edited) {
            id = addItem(edited, item);
            if (place) {
                wear(edited, place->slot, place->wornId, id);
            }
        });
    if (created) {
        planner().selection.selectItem(id);
        Q_EMIT itemCreated(next);
    }
    return created;
}

bool GearModel::createFromStock(const QString& choice, const std::optional<Place>& place) {
    const StockItem& stock = planner().catalogs.stock().at(choice.section('\n', 0, 0).toUInt());
    const QString typed = choice.section('\n', 1);
    const bool settled = stock.levels.size() > 1 && (!typed.isEmpty() || game().usualUpgrade > 0);
    return createItem(itemFrom(choice), place, settled ? Next::Bonuses : Next::Figures);
}

Item GearModel::itemFrom(const QString& choice) const {
    const QString typed = choice.section('\n', 1);
    return itemFrom(planner().catalogs.stock().at(choice.section('\n', 0, 0).toUInt()),
                    typed.isEmpty() ? game().usualUpgrade : typed.toInt());
}

std::shared_ptr<void> GearModel::previewWearing(const std::string& itemId,
                                                const Place& place) const {
    const Item* item = findBy(character().items, &Item::id, itemId.empty() ? place.wornId : itemId);
    const QString title =
        (itemId.empty() ? tr("Without %1") : tr("With %1")).arg(qs(titleOf(*item)));
    return planner().advisor.showPreview(
        title, [&](Character& edited) { wear(edited, place.slot, place.wornId, itemId); });
}

std::shared_ptr<void> GearModel::previewStock(const QString& choice,
                                              const std::optional<Place>& place) const {
    const Item item = itemFrom(choice);
    const Place where = place.value_or(placeIn(item.slot));
    return planner().advisor.showPreview(tr("With %1").arg(qs(item.name)), [&](Character& edited) {
        wear(edited, where.slot, where.wornId, addItem(edited, item));
    });
}

Item GearModel::itemFrom(const StockItem& stock, int upgrade) const {
    Item item = makeItem(stock, std::min(upgrade, static_cast<int>(stock.levels.size()) - 1));
    item.name = itemText().name(stock, item.upgrade).toStdString();
    return item;
}

std::vector<Choice> GearModel::stockChoices(const QString& prefix, const std::string& slot) const {
    const std::vector<StockItem>& all = planner().catalogs.stock();
    const ItemText text = itemText();
    std::vector<Choice> own;
    std::vector<Choice> others;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const StockItem& stock = all[index];
        if (slot.empty() || stock.slot == slot || contains(stock.fits, slot)) {
            const bool usable = suits(stock, character().classId);
            (usable ? own : others)
                .push_back({prefix + QString::number(index), text.name(stock),
                            usable ? kindName(stock.slot, stock.type) : tr("another class"),
                            text.keywords(stock), false,
                            static_cast<int>(stock.levels.size()) - 1});
        }
    }
    append(own, others);
    return own;
}

GearModel::Place GearModel::placeIn(const std::string& slot) const {
    const SlotInfo* info = findBy(game().slots, &SlotInfo::id, slot);
    std::vector<std::string> there;
    for (const WornItem& worn : sheet().fighter.build->worn) {
        if (worn.slot == slot) {
            there.push_back(worn.item.id);
        }
    }
    return {slot, info != nullptr && there.size() >= info->count ? there.back() : std::string()};
}

std::vector<std::string> GearModel::typesFor(const SlotInfo& slot) const {
    std::vector<std::string> types =
        findBy(game().classes, &ClassInfo::id, character().classId)->itemTypes;
    if (types.empty()) {
        types = slot.types;
    }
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
        const bool justAdvice = flag.kind == FlagKind::Advice && flag.itemId.empty();
        if (flag.side == planner().selection.editedSide() && !justAdvice &&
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

} // namespace yunque
