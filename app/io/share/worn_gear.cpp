#include "app/io/share/worn_gear.h"

#include "core/edits/gear_edits.h"
#include "core/sheets/typed_range.h"

namespace yunque {
namespace {

bool holds(const GearSet& set, const std::string& itemId) {
    return findBy(set.items, &SetEntry::item, itemId) != nullptr;
}

bool sameButForId(Item one, const Item& other) {
    one.id = other.id;
    return one == other;
}

/// The id of the bag's copy of `item`, which is added unless there is one that `taken` lacks.
std::string placeInBag(Character& character, const Item& item, const GearSet& taken,
                       const GearSet& before) {
    for (const bool wornBefore : {true, false}) {
        for (const Item& own : character.items) {
            if (holds(before, own.id) == wornBefore && !holds(taken, own.id) &&
                sameButForId(own, item)) {
                return own.id;
            }
        }
    }
    if (findBy(character.items, &Item::id, item.id) != nullptr) {
        return addItem(character, item);
    }
    return character.items.emplace_back(item).id;
}

} // namespace

Character withWornGearOnly(Character character) {
    GearSet* worn = findGearSet(character);
    if (worn != nullptr) {
        adoptRange(character, *worn);
    }
    std::erase_if(character.items,
                  [&](const Item& item) { return worn == nullptr || !holds(*worn, item.id); });
    character.gearSets = worn == nullptr ? std::vector<GearSet>() : std::vector{*worn};
    character.worn.clear();
    std::erase_if(character.filledIn.items, [&](const std::string& id) {
        return findBy(character.items, &Item::id, id) == nullptr;
    });
    return character;
}

Character withShortItemIds(Character character) {
    std::map<std::string, std::string> ids;
    const std::set<std::string> assumed = std::exchange(character.filledIn.items, {});
    for (Item& item : character.items) {
        const bool isAssumed = assumed.contains(item.id);
        item.id = ids.emplace(item.id, std::to_string(ids.size() + 1)).first->second;
        if (isAssumed) {
            character.filledIn.items.insert(item.id);
        }
    }
    for (GearSet& set : character.gearSets) {
        for (SetEntry& entry : set.items) {
            entry.item = ids[entry.item];
        }
    }
    return character;
}

void takeOverBag(Character& character, const Character& owner) {
    const Character given = withWornGearOnly(character);
    const GearSet givenSet = given.gearSets.empty() ? GearSet() : given.gearSets.front();
    character.items = owner.items;
    character.gearSets = owner.gearSets;
    character.worn = owner.worn;
    character.filledIn.items = owner.filledIn.items;
    if (character.gearSets.empty() && !given.gearSets.empty()) {
        character.gearSets.push_back({.name = givenSet.name});
    }
    GearSet* worn = findGearSet(character);
    if (worn == nullptr) {
        return;
    }

    const GearSet before = *worn;
    *worn = givenSet;
    worn->name = before.name;
    worn->items.clear();
    for (SetEntry entry : givenSet.items) {
        if (const Item* item = findBy(given.items, &Item::id, entry.item)) {
            entry.item = placeInBag(character, *item, *worn, before);
            worn->items.push_back(entry);
            character.filledIn.items.erase(entry.item);
            if (given.filledIn.items.contains(item->id)) {
                character.filledIn.items.insert(entry.item);
            }
        }
    }
    std::erase_if(character.items, [&](const Item& item) {
        const auto holdsIt = [&](const GearSet& set) { return holds(set, item.id); };
        const bool goes = holdsIt(before) && std::ranges::none_of(character.gearSets, holdsIt);
        if (goes) {
            character.filledIn.items.erase(item.id);
        }
        return goes;
    });
}

} // namespace yunque
