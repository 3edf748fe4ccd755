// Scores a finished outfit exactly, by the calculation behind the headline figure.
#pragma once

#include "core/search/wardrobe.h"

#include <cmath>

namespace yunque::search {

struct Minimum {
    StatIndex stat = 0;
    double least = 0;

    /// A product of multipliers may fall a rounding short of the decimal that it is.
    bool isMetBy(double total) const { return total >= least - 1e-12 * std::abs(least); }
};

/// What one run of the search makes as large as it can.
struct Aim {
    const Objective* objective = nullptr;
    std::optional<StatIndex> stat; ///< this total, in the place of the objective's score
    std::vector<Minimum> minimums;
    std::size_t top = 1;
};

/// For one thread. Both arguments must outlive it.
class Judge {
public:
    Judge(const Wardrobe& wardrobe, const Aim& aim);

    /// Nothing if the outfit misses a minimum.
    std::optional<double> score(const Outfit& outfit);

private:
    /// As makeSheet, without the flags and the wording of sources, which no score reads.
    Fighter dressed(const Outfit& outfit);

    const Wardrobe& m_wardrobe;
    const Aim& m_aim;
    std::shared_ptr<Build> m_build;
};

/// The request must outlive it. Refuses a bad top or stat.
Aim aimOf(const SearchRequest& request);

} // namespace yunque::search
