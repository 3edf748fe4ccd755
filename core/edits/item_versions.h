// An edit in a gear set changes that set alone, and carrying it to the others is a step of its own.
#pragma once

#include "core/model/plan.h"

namespace yunque {

/// To run after any edit. A worn item that has changed in more than its name keeps its id, and the
/// other sets that held it get it as it was, under a new one.
void keepToWornSet(const Character& before, Character& after);

/// The names of the sets that hold, in its place, an item of the same slot with the same catalogue
/// id or the same name but for its upgrade.
std::vector<std::string> setsWithOtherVersion(const Character& character,
                                              const std::string& itemId);

/// Puts it in those sets. The versions that they held leave the bag.
void carryToEverySet(Character& character, const std::string& itemId);

} // namespace yunque
