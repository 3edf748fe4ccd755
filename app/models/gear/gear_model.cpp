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
        selection().edit(tr("add “%1”").arg(qs(item.name)), [&](Character& edited) {
            id = addItem(edited, item);
            if (place) {
                wear(edited, *place, id);
            }
        });
    if (created) {
        selection().selectItem(id);
        Q_EMIT itemCreated(next);
    }
    return created;
}

PreviewHandle GearModel::previewWearing(const std::string& itemId, const Place& place) const {
    const Item* item = findBy(character().items, &Item::id, itemId.empty() ? place.wornId : itemId);
    const QString title =
        (itemId.empty() ? tr("Without %1") : tr("With %1")).arg(qs(titleOf(*item)));
    return m_advisor.showPreview(title, [&](Character& edited) { wear(edited, place, itemId); });
}

Item GearModel::itemFrom(const StockItem& stock, int upgrade) const {
    Item item = makeItem(stock, std::min(upgrade, static_cast<int>(stock.levels.size()) - 1));
    item.name = itemText().name(stock, item.upgrade).toStdString();
    return item;
}

std::vector<Choice> GearModel::stockChoices(const std::optional<Place>& place) {
    std::vector<Choice> own;
    std::vector<Choice> others;
    for (const StockItem& stock : m_catalogs.stock()) {
        if (!place || stock.slot == place->slot || contains(stock.fits, place->slot)) {
            (suits(stock, character().classId) ? own : others)
                .push_back(stockChoice(stock, place, {}));
        }
    }
    append(own, others);
    return own;
}

Choice GearModel::stockChoice(const StockItem& stock, const std::optional<Place>& place,
                              std::optional<int> upgrade) {
    const int level = upgrade.value_or(game().usualUpgrade);
    const bool settled = stock.levels.size() > 1 && (upgrade || level > 0);
    const auto create = [this, &stock, place, level, settled] {
        return createItem(itemFrom(stock, level), place, settled ? Next::Bonuses : Next::Figures);
    };
    const auto preview = [this, &stock, place, level] {
        const Item item = itemFrom(stock, level);
        return m_advisor.showPreview(tr("With %1").arg(qs(item.name)), [&](Character& edited) {
            wear(edited, place.value_or(placeIn(item.slot)), addItem(edited, item));
        });
    };
    return {
        .text = itemText().name(stock),
        .pick = create,
        .note = suits(stock, character().classId) ? kindName(stock.slot, stock.type)
                                                  : tr("another class"),
        .keywords = itemText().keywords(stock),
        .preview = preview,
        .topUpgrade = static_cast<int>(stock.levels.size()) - 1,
        .upgraded = [this, &stock, place](int typed) { return stockChoice(stock, place, typed); }};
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
    if (const Item* item = selection().item()) {
        change(qs(titleOf(*item)), [&](Character& edited) {
            findBy(edited.items, &Item::id, item->id)->name = name.simplified().toStdString();
        });
    }
}

void GearModel::duplicateItem() {
    const Item* item = selection().item();
    if (item == nullptr) {
        return;
    }
    std::string id;
    selection().edit(tr("duplicate “%1”").arg(qs(titleOf(*item))),
                     [&](Character& edited) { id = copyItem(edited, item->id); });
    selection().selectItem(id);
}

void GearModel::deleteItem() {
    if (const Item* item = selection().item()) {
        selection().edit(tr("remove “%1”").arg(qs(titleOf(*item))),
                         [&](Character& edited) { removeItem(edited, item->id); });
    }
}

GearSet& GearModel::wornSet(Character& edited) {
    if (edited.gearSets.empty()) {
        addGearSet(edited, {.name = tr("My set").toStdString()});
    }
    return *findGearSet(edited);
}

void GearModel::wear(Character& edited, const Place& place, const std::string& itemId) {
    replaceInSet(edited, wornSet(edited), place.slot, place.wornId, itemId);
}

Cell GearModel::itemFlagCell(const Item& item, bool worn) const {
    if (!worn) {
        return flagCell(itemFlags(game(), character().classId, item), true);
    }
    const auto addsTo = [&](const std::string& stat) {
        return item.stats.contains(stat) || findBy(item.bonuses, &Line::stat, stat) != nullptr;
    };

    std::vector<Flag> flags;
    for (const Flag& flag : selection().flags()) {
        const bool justAdvice = flag.kind == FlagKind::Advice && flag.itemId.empty();
        if (flag.side == selection().editedSide() && !justAdvice &&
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
    return {.key = key,
            .cells = std::move(cells),
            .highlighted = selection().item() == &item,
            .select = [this, id = item.id] { selection().selectItem(id); }};
}

} // namespace yunque
