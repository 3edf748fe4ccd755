#include "core/model/gear_edits.h"

#include "core/model/find.h"

#include <set>

namespace yunque {
namespace {

void takeOff(GearSet& set, const std::string& itemId) {
    std::erase_if(set.items, [&](const SetEntry& entry) { return entry.item == itemId; });
}

} // namespace

std::string unusedName(const std::string& wanted, const std::vector<std::string>& taken) {
    const std::set<std::string> names(taken.begin(), taken.end());
    std::string name = wanted;
    for (int number = 2; names.contains(name); ++number) {
        name = wanted + ' ' + std::to_string(number);
    }
    return name;
}

std::string addItem(Character& character, Item item) {
    std::size_t number = character.items.size();
    do {
        item.id = item.slot + '-' + std::to_string(++number);
    } while (findBy(character.items, &Item::id, item.id) != nullptr);

    return character.items.emplace_back(std::move(item)).id;
}

void removeItem(Character& character, const std::string& itemId) {
    for (GearSet& set : character.gearSets) {
        takeOff(set, itemId);
    }
    std::erase_if(character.items, [&](const Item& item) { return item.id == itemId; });
}

void replaceInSet(const Character& character, GearSet& set, const std::string& slot,
                  const std::string& replacedId, const std::string& itemId) {
    const Item* item = findBy(character.items, &Item::id, itemId);
    if (item == nullptr) {
        takeOff(set, replacedId);
        return;
    }
    if (itemId == replacedId) {
        return;
    }

    takeOff(set, itemId);
    const SetEntry entry{.item = itemId, .slot = slot == item->slot ? std::string() : slot};
    if (SetEntry* replaced = findBy(set.items, &SetEntry::item, replacedId)) {
        *replaced = entry;
    } else {
        set.items.push_back(entry);
    }
}

void addGearSet(Character& character, GearSet set) {
    std::vector<std::string> names;
    names.reserve(character.gearSets.size());
    for (const GearSet& other : character.gearSets) {
        names.push_back(other.name);
    }
    set.name = unusedName(set.name, names);
    character.worn = set.name;
    character.gearSets.push_back(std::move(set));
}

void renameWornSet(Character& character, const std::string& name) {
    if (GearSet* set = findGearSet(character)) {
        set->name = name;
        character.worn = name;
    }
}

void removeWornSet(Character& character) {
    if (const GearSet* set = findGearSet(character)) {
        character.gearSets.erase(character.gearSets.begin() + (set - character.gearSets.data()));
        character.worn.clear();
    }
}

} // namespace yunque
