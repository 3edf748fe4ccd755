// The rules of what can be worn together: an item once, a pair in one order, no place left empty
// while an item for it is free.
#pragma once

#include "core/search/model.h"

namespace yunque::search {

/// The fewest lines that each place can still have. False if they do not fit.
bool lodgeFewest(const Wardrobe& wardrobe, const Model& model, const Domains& domains,
                 Lodging& lodging);

/// Drops placements that no outfit of `domains` can have. False if no outfit is left. Once each
/// place has one placement, true means that they make an outfit.
bool keepWearable(const Wardrobe& wardrobe, const Model& model, Domains& domains);

/// Calls `visit` on each outfit, in the order of ties, and stops and returns false as soon as
/// `visit` does.
bool forEachOutfit(const Wardrobe& wardrobe, const Model& model, Domains domains,
                   const std::function<bool(const Outfit&)>& visit, const Cancelled& cancelled);

} // namespace yunque::search
