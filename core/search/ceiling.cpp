#include "core/search/ceiling.h"

#include <numeric>

namespace yunque::search {

void Ceiling::assign(const LinearBound& plane, Interval range, const Model& model,
                     const Domains& domains) {
    m_logarithmic = plane.logarithmic;
    m_constant = plane.constant + 1e-9 + (m_logarithmic ? 0 : marginFor(range));
    m_worth.resize(model.items.size());
    for (const std::vector<Placement>& placements : domains) {
        for (const Placement placement : placements) {
            m_worth[placement] = std::transform_reduce(plane.slopes.begin(), plane.slopes.end(),
                                                       model.figuresOf(placement).begin(), 0.0);
        }
    }
}

/// Gear moves the scores against all rivals much alike. So their mean plane m is taken out first,
/// by ln Σ exp(p) = m + ln Σ exp(p − m), and only the small differences go under a chord.
bool Ceiling::assignSum(std::span<const Ceiling> parts, const Domains& domains) {
    if (parts.size() == 1) {
        *this = parts.front();
        return true;
    }
    const bool logarithmic = std::ranges::all_of(parts, &Ceiling::m_logarithmic);
    Ceiling mean;
    for (const Ceiling& part : parts) {
        mean.add(logarithmic ? 1 / static_cast<double>(parts.size()) : 0, part, domains);
    }

    Ceiling rest;
    for (Ceiling part : parts) {
        part.add(-1, mean, domains);
        if (!part.m_logarithmic) {
            rest.add(1, part, domains);
        } else if (!rest.addExponential(part, domains)) {
            return false;
        }
    }
    if (!logarithmic) {
        *this = std::move(rest);
        return true;
    }

    // ln is below its tangent, here at the outfit that the mean likes best.
    double touch = rest.m_constant;
    for (const std::vector<Placement>& placements : domains) {
        touch += rest.m_worth[mean.bestOf(placements)];
    }
    *this = std::move(mean);
    m_logarithmic = true;
    add(1 / touch, rest, domains);
    m_constant += std::log(touch) - 1;
    return true;
}

double Ceiling::over(const Domains& domains) const {
    const double sum = highestSum(domains);
    return m_logarithmic ? std::exp(sum) : sum;
}

Placement Ceiling::bestOf(const std::vector<Placement>& placements) const {
    return std::ranges::max(placements, {},
                            [&](Placement placement) { return m_worth[placement]; });
}

bool Ceiling::filter(Domains& domains, double least) const {
    const double slack = highestSum(domains) - scaled(least);
    if (slack < 0) {
        return false;
    }
    for (std::vector<Placement>& placements : domains) {
        const double needed = m_worth[bestOf(placements)] - slack;
        std::erase_if(placements, [&](Placement placement) { return m_worth[placement] < needed; });
    }
    return true;
}

/// An outfit that reaches `least` has a surplus of at least 0 under `other`, so any multiple of
/// that surplus may be added to this ceiling. The price that lowers it most is found by halving.
void Ceiling::tradeAgainst(const Ceiling& other, double least, const Domains& domains) {
    const double offset = other.m_constant - other.scaled(least);
    const auto surplusAt = [&](double price) {
        double surplus = offset;
        for (const std::vector<Placement>& placements : domains) {
            surplus += other.m_worth[std::ranges::max(placements, {}, [&](Placement placement) {
                return m_worth[placement] + price * other.m_worth[placement];
            })];
        }
        return surplus;
    };
    const double scale = other.sumsOver(domains).width();
    if (scale < 1e-6 || surplusAt(0) >= 0) {
        return;
    }

    double price = sumsOver(domains).width() / scale;
    double factor = 8;
    for (int round = 0; round < 8; ++round) {
        price = surplusAt(price) < 0 ? price * factor : price / factor;
        factor = std::sqrt(factor);
    }
    add(price, other, domains);
    m_constant -= price * other.scaled(least);
}

double Ceiling::scaled(double score) const {
    if (!m_logarithmic) {
        return score;
    }
    return score > 0 ? std::log(score) : -infinity;
}

double Ceiling::highestSum(const Domains& domains) const {
    double sum = m_constant;
    for (const std::vector<Placement>& placements : domains) {
        sum += m_worth[bestOf(placements)];
    }
    return sum;
}

Interval Ceiling::sumsOver(const Domains& domains) const {
    Interval sums{m_constant, m_constant};
    for (const std::vector<Placement>& placements : domains) {
        const auto [worst, best] = std::ranges::minmax(
            placements, {}, [&](Placement placement) { return m_worth[placement]; });
        sums = sums + Interval{m_worth[worst], m_worth[best]};
    }
    return sums;
}

void Ceiling::add(double factor, const Ceiling& other, const Domains& domains) {
    m_constant += factor * other.m_constant;
    m_worth.resize(other.m_worth.size());
    for (const std::vector<Placement>& placements : domains) {
        for (const Placement placement : placements) {
            m_worth[placement] += factor * other.m_worth[placement];
        }
    }
}

/// exp is below its chord.
bool Ceiling::addExponential(const Ceiling& power, const Domains& domains) {
    const Interval range = power.sumsOver(domains);
    if (range.magnitude() > 100) {
        return false;
    }
    const double lowest = std::exp(range.low);
    const double slope = range.isPoint() ? 0 : lowest * std::expm1(range.width()) / range.width();
    add(slope, power, domains);
    m_constant += lowest - slope * range.low + marginFor({0, std::exp(range.high)});
    return true;
}

} // namespace yunque::search
