// The chance that a target lives through so many hits, by two methods. kill_odds.cpp chooses.
#pragma once

#include "core/math/distribution.h"
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace yunque {

/// So many hits in a row, each rolled anew.
struct HitRun {
    int count = 1;
    const Distribution* hit = nullptr;
};

class Survival {
public:
    virtual ~Survival() = default;

    /// After `first` hits, and after every `stride` more.
    virtual std::vector<double> after(Whole first, Whole stride, std::size_t count) const = 0;
    virtual double expectedHits() const = 0;
};

/// Exact to about one part in 10^10. Its time and memory grow with the HP.
std::unique_ptr<Survival> survivalBySpectrum(std::span<const HitRun> cast, Whole hp);

/// For thousands of hits, whose sum is close to normal.
std::unique_ptr<Survival> survivalByMoments(std::span<const HitRun> cast, Whole hp);

} // namespace yunque
