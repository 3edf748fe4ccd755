// A character's worn set apart from the rest of its bag.
#pragma once

#include "core/model/plan.h"

namespace yunque {

Character withWornGearOnly(Character character);

/// With its items numbered from 1.
Character withShortItemIds(Character character);

/// Gives `character` the gear that `owner` has, with its own worn set in the place of the owner's.
/// What only the replaced set used is dropped, and an item that the bag holds is not added twice.
void takeOverBag(Character& character, const Character& owner);

} // namespace yunque
