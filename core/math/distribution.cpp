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

/// A sum comes from the values in a window, which changes only as one enters or leaves it.
Distribution plusUniform(const Distribution& values, Whole low, Whole high) {
    std::vector<double> before(values.size() + 1);
    for (std::size_t i = 0; i < values.size(); ++i) {
        before[i + 1] = before[i] + values[i].probability;
    }
    const Whole width = high - low + 1;
    Distribution sums;
    sums.reserve(static_cast<std::size_t>(
        std::min(values.back().damage - values.front().damage, std::ssize(values) * width) +
        width));

    std::size_t entered = 0;
    std::size_t left = 0;
    for (Whole sum = values.front().damage + low; left < values.size();) {
        const Whole leaves = values[left].damage + high + 1;
        const Whole enters = entered < values.size() ? values[entered].damage + low : leaves + 1;
        const Whole next = std::min(enters, leaves);
        const double probability = (before[entered] - before[left]) / static_cast<double>(width);
        for (; entered > left && sum < next; ++sum) {
            sums.push_back({sum, probability});
        }
        sum = next;
        entered += enters == next ? 1 : 0;
        left += leaves == next ? 1 : 0;
    }
    return sums;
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
    if (m_dense.empty()) {
        m_first = damage;
    }
    const Whole size = std::ssize(m_dense);
    const Whole beyond = damage < m_first ? m_first - damage : damage - (m_first + size) + 1;
    if (size + beyond > denseLimit) {
        m_far.push_back({damage, probability});
        return;
    }
    const Whole more = beyond + size / 2 + 256;
    m_dense.insert(damage < m_first ? m_dense.begin() : m_dense.end(),
                   static_cast<std::size_t>(more), 0);
    m_first -= damage < m_first ? more : 0;
    m_dense[static_cast<std::size_t>(damage - m_first)] += probability;
}

Distribution Tally::distribution() const {
    Distribution outcomes;
    outcomes.reserve(static_cast<std::size_t>(
        std::ranges::count_if(m_dense, [](double probability) { return probability > 0; })));
    for (std::size_t place = 0; place < m_dense.size(); ++place) {
        if (m_dense[place] > 0) {
            outcomes.push_back({m_first + static_cast<Whole>(place), m_dense[place]});
        }
    }
    if (!m_far.empty()) {
        outcomes.insert(outcomes.end(), m_far.begin(), m_far.end());
        normalize(outcomes);
    }
    return outcomes;
}

} // namespace yunque
