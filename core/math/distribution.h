// Exact distributions of damage.
#pragma once

#include "core/math/whole.h"

#include <cstddef>
#include <vector>

namespace yunque {

struct Outcome {
    Whole damage = 0;
    double probability = 0;

    bool operator==(const Outcome&) const = default;
};

/// Ascending by damage, each damage once. The part that one kind of hit holds sums to less than 1.
using Distribution = std::vector<Outcome>;

struct Summary {
    double mean = 0;
    Whole min = 0;
    Whole minLanded = 0; ///< the least damage above 0, or 0 if there is none
    Whole max = 0;
    double misses = 0; ///< the chance of no damage
};

double totalProbability(const Distribution& distribution);

/// For what may or may not happen: rounding must not make its chance read as 0 or 1.
inline double uncertain(double chance) {
    constexpr double nearlyNever = 1e-12;
    return std::clamp(chance, nearlyNever, 1 - nearlyNever);
}

/// Of a part, the mean is that of the hits inside it.
Summary summarize(const Distribution& distribution);

/// Sorts any list of outcomes and merges equal damages.
void normalize(Distribution& outcomes);

Distribution merged(const Distribution& first, const Distribution& second);

/// Of a sum with a uniform roll from `low` to `high`. It takes one step for each result.
Distribution plusUniform(const Distribution& values, Whole low, Whole high);

/// The summary of several parts taken together, from each one's own summary and its probability.
class Mixture {
public:
    void add(const Summary& part, double probability);
    void add(Whole damage, double probability);

    double probability() const { return m_probability; }
    Summary summary() const;

private:
    Summary m_sum;
    double m_probability = 0;
};

/// Adds up the probability of each damage. Those near one another go straight to their place in an
/// array, which is what makes many rolls cheap.
class Tally {
public:
    void add(Whole damage, double probability) {
        if (const auto place = static_cast<std::size_t>(damage - m_first); place < m_dense.size()) {
            m_dense[place] += probability;
        } else {
            addBeyond(damage, probability);
        }
    }

    Distribution distribution() const;

private:
    void addBeyond(Whole damage, double probability);

    Whole m_first = 0; ///< the damage at the start of the array
    std::vector<double> m_dense;
    Distribution m_far;
};

} // namespace yunque
