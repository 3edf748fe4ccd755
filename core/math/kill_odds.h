// How many independent hits it takes to deal a given amount of damage. Nothing is sampled; the
// only error is that of floating point, about one part in 10^10.
#pragma once

#include "core/math/distribution.h"

#include <complex>
#include <optional>
#include <vector>

namespace yunque {

/// Memory grows with the target's HP, to some 300 MB here.
inline constexpr Whole mostHpToKill = 2'000'000;

class KillOdds {
public:
    /// Nothing if the hit never does damage, or `hp` is not within 1..mostHpToKill.
    static std::optional<KillOdds> of(const Distribution& hit, Whole hp);

    /// Misses included.
    double expectedHits() const { return m_expectedHits; }

    /// Exactly 0 or 1 only when it is impossible or certain.
    double chanceWithin(Whole hits) const;

    /// The fewest hits that kill with at least this chance, which must be below 1.
    Whole hitsFor(double chance) const;

    /// With fewer, it cannot be done.
    Whole fewestHits() const;

private:
    struct Frequency {
        std::complex<double> hit;
        std::complex<double> weight;
        double logSize = 0; ///< of `hit`
    };

    KillOdds(const Distribution& hit, Whole hp);

    Summary m_hit;
    Whole m_hp;
    std::vector<Frequency> m_spectrum;
    double m_expectedHits = 0;
};

} // namespace yunque
