#include "app/models/gear/gear_model.h"

#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/edits/outfit.h"
#include "core/sheets/item_rules.h"
#include "core/sheets/stock_items.h"

#include <tuple>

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
    // What the typical one of its branch wields comes first, and then the best that it can wear.
    const std::string usualType =
        attempt([&] {
            const Character model = document().typical().character(
                character().classId, character().branch, character().level);
            const Item* weapon = findBy(model.items, &Item::slot, game().slots.front().id);
            return weapon == nullptr || character().branch.empty() ? std::string() : weapon->type;
        }).value_or(std::string());
    const auto order = [&](const StockItem* stock) {
        const bool tooHigh = stock->requiredLevel > character().level;
        return std::tuple(!suits(*stock, character().classId),
                          !stock->type.empty() && stock->type != usualType, tooHigh,
                          tooHigh ? stock->requiredLevel : -stock->requiredLevel);
    };

    std::vector<const StockItem*> fitting;
    for (const StockItem& stock : m_catalogs.stock()) {
        if (!place || stock.slot == place->slot || contains(stock.fits, place->slot)) {
            fitting.push_back(&stock);
        }
    }
    std::ranges::stable_sort(fitting, {}, order);

    std::vector<Choice> choices;
    choices.reserve(fitting.size());
    for (const StockItem* stock : fitting) {
        choices.push_back(stockChoice(*stock, place, {}));
    }
    return choices;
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
    const bool usable = suits(stock, character().classId);
    const QString kind = usable ? kindName(stock.slot, stock.type) : tr("another class");
    return {
        .text = itemText().name(stock),
        .pick = create,
        .note =
            stock.requiredLevel > 0 ? tr("%1, level %2").arg(kind).arg(stock.requiredLevel) : kind,
        .keywords = itemText().keywords(stock),
        .icon = iconFor("slot", stock.slot),
        .preview = preview,
        .unlikely = !usable,
        .topUpgrade = static_cast<int>(stock.levels.size()) - 1,
        .upgraded = [this, &stock, place](int typed) { return stockChoice(stock, place, typed); }};
}

GearModel::Place GearModel::placeIn(const std::string& slot) const {
    return {slot, replacedIn(game(), character(), slot)};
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

Cell GearModel::tileCell(const Item& item) const {
    const QString summary = itemText().summary(item);
    return assumedIf(character().filledIn.items.contains(item.id),
                     {.text = qs(titleOf(item)),
                      .detail = item.upgrade ? '+' + QString::number(*item.upgrade) : QString(),
                      .tip = qs(titleOf(item)) + '\n' + QString(summary).replace(", ", "\n"),
                      .icon = iconFor("slot", item.slot)});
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

    return flagCell(flags, true);
}

Row GearModel::itemRow(const QString& key, const Item& item, std::vector<Cell> cells) const {
    return {.key = key,
            .cells = std::move(cells),
            .highlighted = selection().item() == &item,
            .select = [this, id = item.id] { selection().selectItem(id); },
            .itemId = item.id};
}

} // namespace yunque
