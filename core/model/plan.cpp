#include "core/model/plan.h"

#include "core/model/find.h"

namespace yunque {
namespace {

template <class AnyCharacter>
auto* gearSetOf(AnyCharacter& character, const std::string& name) {
    const std::string& wanted = name.empty() ? character.worn : name;
    if (wanted.empty() && !character.gearSets.empty()) {
        return &character.gearSets.front();
    }
    return findBy(character.gearSets, &GearSet::name, wanted);
}

template <class AnyCharacter>
auto* itemOf(AnyCharacter& character, const std::string& slot) {
    if (const GearSet* worn = gearSetOf(character, {})) {
        for (const SetEntry& entry : worn->items) {
            if (slotOf(character, entry) == slot) {
                return findBy(character.items, &Item::id, entry.item);
            }
        }
    }
    return decltype(character.items.data()){};
}

} // namespace

std::string slotOf(const Character& character, const SetEntry& entry) {
    const Item* item = findBy(character.items, &Item::id, entry.item);
    return entry.slot.empty() && item != nullptr ? item->slot : entry.slot;
}

const Item* wornIn(const Character& character, const std::string& slot) {
    return itemOf(character, slot);
}

Item* wornIn(Character& character, const std::string& slot) {
    return itemOf(character, slot);
}

const GearSet* findGearSet(const Character& character, const std::string& name) {
    return gearSetOf(character, name);
}

GearSet* findGearSet(Character& character, const std::string& name) {
    return gearSetOf(character, name);
}

const std::string& titleOf(const Item& item) {
    return item.name.empty() ? item.id : item.name;
}

} // namespace yunque
