#include "core/edits/outfit.h"

#include "core/edits/gear_edits.h"

namespace yunque {

std::string wearOutfit(const GameInfo& game, Character& character, const std::string& outfit,
                       const std::function<Item(const StockItem&)>& make) {
    std::string first;
    for (const SlotInfo& slot : game.slots) {
        if (!slot.inSets) {
            continue;
        }
        GearSet& set = *findGearSet(character);
        std::erase_if(set.items, [&](const SetEntry& entry) {
            return (entry.slot.empty() ? findBy(character.items, &Item::id, entry.item)->slot
                                       : entry.slot) == slot.id;
        });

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

} // namespace yunque
