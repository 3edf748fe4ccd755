// The best lines that each worn piece could carry, proved over the whole set. docs/search.md has
// the method. Every call may throw a Refusal.
#pragma once

#include "core/search/search.h"

namespace yunque {

struct IdealRequest {
    Character character;
    std::string set; ///< empty for the worn one
    Objective objective;
    View::Ideal options;
    std::optional<double> seconds;
};

struct IdealSet {
    std::optional<Character> wearer; ///< with that set alone; nothing if none was found
    double score = 0;
    double wornScore = 0;
    bool proved = false;
    double progress = 0;
    std::uint64_t nodes = 0;
    std::optional<Shortfall> shortfall;
};

using IdealProgress = std::function<void(const IdealSet&)>;

/// `onProgress` and `cancelled` are as in searchGear.
IdealSet findIdealSet(const IdealRequest& request, const Cancelled& cancelled = {},
                      const IdealProgress& onProgress = {});

/// For a game whose pieces have as many options as the player can afford: the most that a worn
/// piece has, or else 3. Nothing in any other game.
std::optional<int> usualLinesEach(const GameInfo& game, const Character& character);

/// As View::Ideal::lockedLines has it.
std::string lineKey(const std::string& slot, const Line& line);

} // namespace yunque
