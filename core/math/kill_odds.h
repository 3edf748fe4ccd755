// How many independent hits it takes to deal a given amount of damage. Nothing is sampled. Up to
// `exactHp` it is exact; above, it is right to the digits that are shown. docs/limits.md says how.
#pragma once

#include "core/math/survival.h"
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace yunque {

inline constexpr Whole exactHp = 250'000;

struct KillChance {
    Whole hits = 0;
    double chance = 0;
};

class KillOdds {
public:
    /// Nothing if the hit never does damage, or `hp` is below 1.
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
    struct Run {
        int count = 1;
        Summary hit;
    };

    KillOdds(std::span<const HitRun> cast, Whole hp);

    /// If each hit rolls that end of its range. Nothing if they would never kill.
    std::optional<Whole> hitsAt(Whole Summary::* end) const;

    std::vector<KillChance> chances(Whole first, Whole stride, std::size_t count) const;

    std::vector<Run> m_runs;
    Whole m_length = 0; ///< the hits in a cast
    Whole m_hp;
    std::shared_ptr<const Survival> m_survival;
    double m_expectedHits = 0;
    double m_deviation = 0; ///< of the number of hits, roughly
};

} // namespace yunque
