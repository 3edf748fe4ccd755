// Changes to a character's bag and gear sets that keep the two consistent.
#pragma once

#include "core/model/plan.h"

#include <string>
#include <vector>

namespace yunque {

/// `wanted`, or that with the first free number after it.
std::string unusedName(const std::string& wanted, const std::vector<std::string>& taken);

/// Puts the item in the bag under an id of its own, and returns that id.
std::string addItem(Character& character, Item item);

/// Takes the item out of the bag and out of every set.
void removeItem(Character& character, const std::string& itemId);

/// Wears `itemId` in the place of `replacedId`; either may be empty.
void replaceInSet(const Character& character, GearSet& set, const std::string& slot,
                  const std::string& replacedId, const std::string& itemId);

/// Adds the set under a name of its own, and wears it.
void addGearSet(Character& character, GearSet set);

void renameWornSet(Character& character, const std::string& name);

/// Its items stay in the bag.
void removeWornSet(Character& character);

} // namespace yunque
