// The exact summary of a hit, without enumerating it. A chart has some sixty points, and a range
// may be 50,000 wide. The contract test holds this to what hit.h gives.
#pragma once

#include "core/games/mu/hit.h"

#include "core/math/percent_chain.h"
#include <map>
#include <mutex>

namespace yunque::mu {

/// Rolls in a row from which the defence has been taken, so they may begin below 0.
struct Stretch {
    RollRange range;
    double chance = 0; ///< of all of them together
};

/// Steps 1 to 3. What they lack of 1 is the chance of a miss.
std::vector<Stretch> stretchesOf(const HitContext& context);

/// Steps 4 and 5, as `softened`, for a hit that lands.
PercentChain chainOf(Whole reduction, const Scales& scales);

/// The least of the range that does any damage; past its end if none does.
Whole firstLandedIn(const HitContext& context, RollRange range);

/// Safe to share between threads. It keeps a table of step 5 for the last wings, pets and skill.
class QuickSummary {
public:
    Summary of(const HitContext& context) const;

private:
    struct Table {
        Scales scales{};
        Whole rollsAsked = 0;
        std::vector<double> scaled;                  ///< by the damage after step 4
        std::map<std::array<Whole, 3>, double> sums; ///< by reduction and the ends of a range

        void startOver(const Scales& others);
        void extendTo(Whole damage);
    };

    /// Of a uniform roll from which the defence has been taken, so it may begin below 0.
    Summary ofRange(const HitContext& context, RollRange range) const;
    double sumOver(const HitContext& context, RollRange range) const;

    mutable std::mutex m_mutex;
    mutable Table m_table;
};

} // namespace yunque::mu
