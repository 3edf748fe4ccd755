// How many independent hits it takes to deal a given amount of damage. Nothing is sampled; the
// only error is that of floating point, about one part in 10^10.
#pragma once

#include "core/math/distribution.h"

#include <complex>
#include <optional>
#include <span>
#include <vector>

namespace yunque {

/// Memory grows with the target's HP, to some 300 MB here.
inline constexpr Whole mostHpToKill = 2'000'000;

struct KillChance {
    Whole hits = 0;
    double chance = 0;
};

/// So many hits in a row, each rolled anew.
struct HitRun {
    int count = 1;
    const Distribution* hit = nullptr;
};

class KillOdds {
public:
    /// Nothing if the hit never does damage, or `hp` is not within 1..mostHpToKill.
    static std::optional<KillOdds> of(const Distribution& hit, Whole hp);

    /// For an attack whose hits differ: they land in this order, cast after cast.
    static std::optional<KillOdds> ofCast(std::span<const HitRun> cast, Whole hp);

    /// Misses included.
    double expectedHits() const { return m_expectedHits; }

    /// Exactly 0 or 1 only when it is impossible or certain.
    double chanceWithin(Whole hits) const;

    /// From the last count with no chance to speak of, to the first with 99.9 %, in even steps.
    std::vector<KillChance> curve() const;

private:
    struct Frequency {
        std::complex<double> cast;
        std::complex<double> weight;
    };
    struct Run {
        int count = 1;
        Summary hit;
        std::vector<std::complex<double>> transform; ///< empty if it is the cast's
    };

    KillOdds(std::span<const HitRun> cast, Whole hp);

    /// If each hit rolls that end of its range. Nothing if they would never kill.
    std::optional<Whole> hitsAt(Whole Summary::* end) const;

    /// The transform of a cast's first `hits`, fewer than it has, at one frequency.
    std::complex<double> opening(Whole hits, std::size_t frequency) const;

    std::vector<KillChance> chances(Whole first, Whole stride, std::size_t count) const;

    std::vector<Run> m_runs;
    Whole m_length = 0; ///< the hits in a cast
    Whole m_hp;
    std::vector<Frequency> m_spectrum;
    double m_expectedHits = 0;
    double m_deviation = 0; ///< of the number of hits, roughly
};

} // namespace yunque
