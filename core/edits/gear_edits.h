// Changes to a character's bag and gear sets that keep the two consistent.
#pragma once

#include "core/model/find.h"
#include "core/model/plan.h"

#include <string>
#include <vector>

namespace yunque {

/// `wanted`, or that with the first number after it that none of `others` has as its name.
template <class Named>
std::string unusedName(const std::string& wanted, const std::vector<Named>& others) {
    std::string name = wanted;
    for (int number = 2; findBy(others, &Named::name, name) != nullptr; ++number) {
        name = wanted + ' ' + std::to_string(number);
    }
    return name;
}

/// Puts the item in the bag under an id of its own, and returns that id.
std::string addItem(Character& character, Item item);

/// Takes the item out of the bag and out of every set.
void removeItem(Character& character, const std::string& itemId);

/// Wears `itemId` in the place of `replacedId`; either may be empty.
void replaceInSet(const Character& character, GearSet& set, const std::string& slot,
                  const std::string& replacedId, const std::string& itemId);

/// The names of the other sets that hold an item of the worn one.
std::vector<std::string> setsSharing(const Character& character, const std::string& itemId);

/// Puts a copy of the item in the bag, under the same name, and returns its id.
std::string copyItem(Character& character, const std::string& itemId);

/// Wearing that set, or the worn one for an empty name, and without the rest of its bag and sets.
Character dressedIn(const Character& character, const std::string& setName = {});

/// Adds the set under a name of its own, and wears it.
void addGearSet(Character& character, GearSet set);

/// Adds the set that `wearer` wears, under a name of its own, and leaves the worn one on. An item
/// that differs from the character's joins the bag as a new one.
void addDesignedSet(Character& character, const Character& wearer, const std::string& name);

void renameWornSet(Character& character, const std::string& name);

/// Its items stay in the bag.
void removeWornSet(Character& character);

} // namespace yunque
