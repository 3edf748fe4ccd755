// Who takes whom in a war: the pairs that the officer has fixed, the best pairing of the rest, and
// the odds of each duel.
#pragma once

#include "core/analysis/pairing.h"
#include <functional>
#include <memory>

namespace yunque {

struct WarRequest {
    std::shared_ptr<const Matrix> matrix;
    std::vector<std::size_t> ours; ///< places in the matrix, of those who are coming
    std::vector<std::size_t> theirs;
    std::map<std::size_t, std::size_t> fixed; ///< a pair with one who is not coming is passed over
    bool potions = true;

    /// Whether its fights have a timeline, and so a chance to win.
    bool hasDuels() const { return matrix->byWholeFights() && !matrix->rules->info().inRounds; }

    bool operator==(const WarRequest&) const = default;
};

struct WarPair {
    struct Odds {
        double win = 0;
        double undecided = 0;
    };

    Pair pair;
    bool fixed = false;
    std::optional<Odds> odds; ///< nothing without duels, or for one that cannot be followed
};

struct War {
    WarRequest request;
    std::vector<WarPair> pairs; ///< the best edge first
};

struct WarRun {
    const War* earlier = nullptr; ///< its odds serve again for unchanged pairs
    Cancelled cancelled;
    /// Once the pairs are known, and after each one's odds.
    std::function<void(const War& soFar, double share)> progress;
};

/// Once cancelled, it is incomplete.
War planWar(const WarRequest& request, const WarRun& run = {});

} // namespace yunque
