#include "core/edits/outfit.h"

#include "core/edits/gear_edits.h"
#include "core/sheets/stock_items.h"

namespace yunque {

std::string replacedIn(const GameInfo& game, const Character& character, const std::string& slot) {
    const SlotInfo* info = findBy(game.slots, &SlotInfo::id, slot);
    const GearSet* set = findGearSet(character);
    std::vector<std::string> there;
    for (const SetEntry& entry : set == nullptr ? std::vector<SetEntry>() : set->items) {
        if (slotOf(character, entry) == slot) {
            there.push_back(entry.item);
        }
    }
    return info != nullptr && there.size() >= info->count ? there.back() : std::string();
}

void putOn(const GameInfo& game, Character& character, const std::string& itemId) {
    if (character.gearSets.empty()) {
        addGearSet(character, {.name = "1"});
    }
    const std::string slot = findBy(character.items, &Item::id, itemId)->slot;
    replaceInSet(character, *findGearSet(character), slot, replacedIn(game, character, slot),
                 itemId);
}

std::string wearOutfit(const GameInfo& game, Character& character, const std::string& outfit,
                       const std::function<Item(const StockItem&)>& make) {
    std::string first;
    for (const SlotInfo& slot : game.slots) {
        if (!slot.inSets) {
            continue;
        }
        GearSet& set = *findGearSet(character);
        std::erase_if(set.items,
                      [&](const SetEntry& entry) { return slotOf(character, entry) == slot.id; });

        const auto piece = std::ranges::find_if(game.stock, [&](const StockItem& one) {
            return one.outfit == outfit && one.slot == slot.id;
        });
        if (piece != game.stock.end() && game.classInfo(character.classId).skips != slot.id) {
            const Item* owned = findBy(character.items, &Item::catalogId, piece->id());
            const std::string id = owned != nullptr ? owned->id : addItem(character, make(*piece));
            replaceInSet(character, set, slot.id, {}, id);
            first = first.empty() ? id : first;
        }
    }
    return first;
}

Character inOutfit(const GameInfo& game, const Character& worn, const std::string& outfit) {
    Character wearer = worn;
    wearOutfit(game, wearer, outfit, [&](const StockItem& stock) {
        Item piece = makeItem(stock);
        if (const Item* old = wornIn(worn, stock.slot)) {
            copyOptions(game, &stock, piece, *old);
        }
        return piece;
    });
    return dressedIn(wearer);
}

} // namespace yunque
