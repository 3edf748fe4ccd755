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

struct KillChance {
    Whole hits = 0;
    double chance = 0;
};

class KillOdds {
public:
    /// Nothing if the hit never does damage, or `hp` is not within 1..mostHpToKill.
    static std::optional<KillOdds> of(const Distribution& hit, Whole hp);

    /// Misses included.
    double expectedHits() const { return m_expectedHits; }

    /// Exactly 0 or 1 only when it is impossible or certain.
    double chanceWithin(Whole hits) const;

    /// From the last count with no chance to speak of, to the first with 99.9 %, in even steps.
    std::vector<KillChance> curve() const;

private:
    struct Frequency {
        std::complex<double> hit;
        std::complex<double> weight;
    };

    KillOdds(const Distribution& hit, Whole hp);

    /// With fewer, it cannot be done.
    Whole fewestHits() const;

    std::vector<KillChance> chances(Whole first, Whole stride, std::size_t count) const;

    Summary m_hit;
    Whole m_hp;
    std::vector<Frequency> m_spectrum;
    double m_expectedHits = 0;
    double m_deviation = 0; ///< of the number of hits, roughly
};

} // namespace yunque
