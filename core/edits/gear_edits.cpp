#include "core/edits/gear_edits.h"
#include "core/sheets/typed_range.h"

namespace yunque {
namespace {

void takeOff(GearSet& set, const std::string& itemId) {
    std::erase_if(set.items, [&](const SetEntry& entry) { return entry.item == itemId; });
}

} // namespace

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
    character.filledIn.items.erase(itemId);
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

std::vector<std::string> setsSharing(const Character& character, const std::string& itemId) {
    const auto holds = [&](const GearSet& set) {
        return findBy(set.items, &SetEntry::item, itemId) != nullptr;
    };
    const GearSet* worn = findGearSet(character);

    std::vector<std::string> names;
    for (const GearSet& set : character.gearSets) {
        if (&set != worn && holds(set) && holds(*worn)) {
            names.push_back(set.name);
        }
    }
    return names;
}

std::string copyItem(Character& character, const std::string& itemId) {
    Item copy = *findBy(character.items, &Item::id, itemId);
    copy.name = titleOf(copy);
    return addItem(character, std::move(copy));
}

Character dressedIn(const Character& character, const std::string& setName) {
    Character dressed = character;
    const GearSet* set = findGearSet(character, setName);
    if (set != nullptr) {
        std::erase_if(dressed.items, [&](const Item& item) {
            return findBy(set->items, &SetEntry::item, item.id) == nullptr;
        });
        dressed.gearSets = {*set};
        adoptRange(character, dressed.gearSets.front());
        dressed.worn = set->name;
    }
    return dressed;
}

void addGearSet(Character& character, GearSet set) {
    set.name = unusedName(set.name, character.gearSets);
    character.worn = set.name;
    character.gearSets.push_back(std::move(set));
}

void addDesignedSet(Character& character, const Character& wearer, const std::string& name) {
    GearSet set = *findGearSet(wearer);
    set.name = unusedName(name, character.gearSets);
    for (SetEntry& entry : set.items) {
        Item designed = *findBy(wearer.items, &Item::id, entry.item);
        if (!contains(character.items, designed)) {
            designed.name = titleOf(designed);
            entry.item = addItem(character, std::move(designed));
        }
    }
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
        for (GearSet& other : character.gearSets) {
            if (rangeHolder(character, &other) == set) {
                adoptRange(character, other);
            }
        }
        character.gearSets.erase(character.gearSets.begin() + (set - character.gearSets.data()));
        character.worn.clear();
    }
}

} // namespace yunque
