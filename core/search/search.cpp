#include "core/search/search.h"

#include "core/search/wardrobe_search.h"

namespace yunque {

SearchResult searchGear(const SearchRequest& request, const Cancelled& cancelled,
                        const SearchProgress& onProgress) {
    const auto report = [&](const SearchResult& soFar,
                            const std::vector<search::Scored>& /*best*/) { onProgress(soFar); };
    return search::searchWardrobe(request, search::Wardrobe(request), cancelled,
                                  onProgress ? report : search::OutfitProgress())
        .result;
}

} // namespace yunque
