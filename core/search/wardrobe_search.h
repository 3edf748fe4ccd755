// The search over a wardrobe that is already sorted, with its progress, its time limit and its
// shortfalls.
#pragma once

#include "core/search/leaderboard.h"

namespace yunque::search {

using OutfitProgress = std::function<void(const SearchResult&, const std::vector<Scored>&)>;

struct WardrobeResult {
    SearchResult result;
    std::vector<Scored> best; ///< one for each of the result's sets
};

/// As searchGear.
WardrobeResult searchWardrobe(const SearchRequest& request, const Wardrobe& wardrobe,
                              const Cancelled& cancelled, const OutfitProgress& onProgress);

} // namespace yunque::search
