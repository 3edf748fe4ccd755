#include "core/math/distribution.h"

#include <algorithm>

namespace yunque {
namespace {

constexpr Whole denseLimit = 1 << 20;

bool lessDamage(const Outcome& left, const Outcome& right) {
    return left.damage < right.damage;
}

void mergeNeighbours(Distribution& sorted) {
    std::size_t kept = 0;
    for (const Outcome& outcome : sorted) {
        if (kept > 0 && sorted[kept - 1].damage == outcome.damage) {
            sorted[kept - 1].probability += outcome.probability;
        } else {
            sorted[kept++] = outcome;
        }
    }
    sorted.resize(kept);
}

} // namespace

double totalProbability(const Distribution& distribution) {
    double total = 0;
    for (const Outcome& outcome : distribution) {
        total += outcome.probability;
    }
    return total;
}

Summary summarize(const Distribution& distribution) {
    if (distribution.empty()) {
        return {};
    }
    Summary summary{.min = distribution.front().damage, .max = distribution.back().damage};
    summary.minLanded =
        summary.min == 0 && distribution.size() > 1 ? distribution[1].damage : summary.min;

    // Measured from the minimum, the mean of a single value is that value to the last bit.
    double above = 0;
    for (const Outcome& outcome : distribution) {
        above += static_cast<double>(outcome.damage - summary.min) * outcome.probability;
    }
    const double total = totalProbability(distribution);
    summary.mean = static_cast<double>(summary.min) + above / total;
    summary.misses = summary.min == 0 ? distribution.front().probability / total : 0;
    return summary;
}

void normalize(Distribution& outcomes) {
    if (!std::ranges::is_sorted(outcomes, lessDamage)) {
        std::ranges::stable_sort(outcomes, lessDamage);
    }
    mergeNeighbours(outcomes);
}

Distribution merged(const Distribution& first, const Distribution& second) {
    Distribution both(first.size() + second.size());
    std::ranges::merge(first, second, both.begin(), lessDamage);
    mergeNeighbours(both);
    return both;
}

void Mixture::add(const Summary& part, double probability) {
    if (probability <= 0) {
        return;
    }
    m_sum.mean += part.mean * probability;
    m_sum.misses += part.misses * probability;
    m_sum.min = m_probability == 0 ? part.min : std::min(m_sum.min, part.min);
    m_sum.max = std::max(m_sum.max, part.max);
    if (part.minLanded > 0 && (m_sum.minLanded == 0 || part.minLanded < m_sum.minLanded)) {
        m_sum.minLanded = part.minLanded;
    }
    m_probability += probability;
}

void Mixture::add(Whole damage, double probability) {
    add({static_cast<double>(damage), damage, damage, damage, damage == 0 ? 1.0 : 0.0},
        probability);
}

Summary Mixture::summary() const {
    Summary whole = m_sum;
    whole.mean =
        whole.min == whole.max ? static_cast<double>(whole.min) : whole.mean / m_probability;
    whole.misses = whole.max == 0 ? 1 : whole.misses / m_probability;
    return whole;
}

void Tally::addBeyond(Whole damage, double probability) {
    if (damage >= denseLimit) {
        m_huge.push_back({damage, probability});
        return;
    }
    const auto index = static_cast<std::size_t>(damage);
    m_dense.resize(index + index / 4 + 1);
    m_dense[index] += probability;
}

Distribution Tally::distribution() const {
    Distribution outcomes;
    for (std::size_t damage = 0; damage < m_dense.size(); ++damage) {
        if (m_dense[damage] > 0) {
            outcomes.push_back({static_cast<Whole>(damage), m_dense[damage]});
        }
    }
    if (!m_huge.empty()) {
        outcomes.insert(outcomes.end(), m_huge.begin(), m_huge.end());
        normalize(outcomes);
    }
    return outcomes;
}

} // namespace yunque
