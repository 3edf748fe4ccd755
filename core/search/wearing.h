// The rules of what can be worn together: an item once, a pair in one order, no place left empty
// while an item for it is free.
#pragma once

#include "core/search/model.h"

namespace yunque::search {

/// Drops placements that no outfit of `domains` can have. False if no outfit is left. Once each
/// place has one placement, true means that they make an outfit.
bool keepWearable(const Wardrobe& wardrobe, const Model& model, Domains& domains);

/// Calls `visit` on each outfit, in the order of ties, until it returns false; and then does too.
bool forEachOutfit(const Wardrobe& wardrobe, const Model& model, Domains domains,
                   const std::function<bool(const Outfit&)>& visit, const Cancelled& cancelled);

} // namespace yunque::search
