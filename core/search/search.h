// The best gear sets that a character's bag holds, and whether nothing better can exist.
// docs/search.md has the method.
#pragma once

#include "core/analysis/goal.h"
#include "core/model/cancelled.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace yunque {

inline constexpr int mostFoundSets = 1000;

struct SearchRequest {
    Character character; ///< with its bag

    /// The gear set whose bonuses and buffs stay, and whose items fill the locked slots. Empty for
    /// the worn one.
    std::string set;

    Objective objective;
    int top = 10;                          ///< from 1 to mostFoundSets
    std::map<std::string, double> atLeast; ///< the least total, by stat id
    std::vector<std::string> lockedSlots;
    std::optional<double> seconds;
    unsigned threads = 0; ///< 0 for every core
};

struct FoundSet {
    double score = 0;            ///< Objective::score of the set's sheet, to the last bit
    std::vector<SetEntry> items; ///< in the order of the game's slots
};

/// The minimum at fault when no set qualifies.
struct Shortfall {
    std::string stat;
    double wanted = 0;
    double reachable = 0; ///< while other minimums hold, unless `alone`
    bool alone = false;   ///< it cannot be met even without the other minimums
};

struct SearchResult {
    std::vector<FoundSet> sets; ///< best first; ties in a fixed order, whatever the threads
    bool proved = false;
    double progress = 0; ///< from 0 to 1
    double combinations = 0;
    std::uint64_t nodes = 0;
    std::optional<Shortfall> shortfall;
    std::vector<Flag> flags;
};

using SearchProgress = std::function<void(const SearchResult&)>;

/// `onProgress` gets the best so far about every 100 ms, on the thread that called, which also asks
/// `cancelled`. Cancelled or out of time, it returns the best so far, unproved. Refuses a bad top,
/// stat or slot.
SearchResult searchGear(const SearchRequest& request, const Cancelled& cancelled = {},
                        const SearchProgress& onProgress = {});

} // namespace yunque
