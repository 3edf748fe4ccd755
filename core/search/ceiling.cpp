#include "core/search/ceiling.h"

#include <numeric>

namespace yunque::search {

void Ceiling::assign(const Plane& plane, Interval range, const Model& model,
                     const Choices& choices) {
    m_logarithmic = plane.logarithmic;
    m_constant = plane.constant + 1e-9 + (m_logarithmic ? 0 : marginFor(range));
    m_worth.resize(model.items.size());
    for (const std::vector<Row>& rows : choices) {
        for (const Row row : rows) {
            m_worth[row] = std::transform_reduce(plane.slopes.begin(), plane.slopes.end(),
                                                 model.figuresOf(row).begin(), 0.0);
        }
    }
}

/// Gear moves the scores against all rivals much alike. So their mean plane m is taken out first,
/// by ln Σ exp(p) = m + ln Σ exp(p − m), and only the small differences go under a chord.
bool Ceiling::assignSum(std::span<const Ceiling> parts, const Choices& choices) {
    if (parts.size() == 1) {
        *this = parts.front();
        return true;
    }
    const bool logarithmic = std::ranges::all_of(parts, &Ceiling::m_logarithmic);
    Ceiling mean;
    for (const Ceiling& part : parts) {
        mean.add(logarithmic ? 1 / static_cast<double>(parts.size()) : 0, part, choices);
    }

    Ceiling rest;
    for (Ceiling part : parts) {
        part.add(-1, mean, choices);
        if (!part.m_logarithmic) {
            rest.add(1, part, choices);
        } else if (!rest.addExponential(part, choices)) {
            return false;
        }
    }
    if (!logarithmic) {
        *this = std::move(rest);
        return true;
    }

    // ln is below its tangent, here at the outfit that the mean likes best.
    double touch = rest.m_constant;
    for (const std::vector<Row>& rows : choices) {
        touch += rest.m_worth[mean.bestOf(rows)];
    }
    *this = std::move(mean);
    m_logarithmic = true;
    add(1 / touch, rest, choices);
    m_constant += std::log(touch) - 1;
    return true;
}

double Ceiling::over(const Choices& choices) const {
    const double sum = highestSum(choices);
    return m_logarithmic ? std::exp(sum) : sum;
}

Row Ceiling::bestOf(const std::vector<Row>& rows) const {
    return std::ranges::max(rows, {}, [&](Row row) { return m_worth[row]; });
}

bool Ceiling::filter(Choices& choices, double least) const {
    const double slack = highestSum(choices) - scaled(least);
    if (slack < 0) {
        return false;
    }
    for (std::vector<Row>& rows : choices) {
        const double needed = m_worth[bestOf(rows)] - slack;
        std::erase_if(rows, [&](Row row) { return m_worth[row] < needed; });
    }
    return true;
}

/// An outfit that reaches `least` has a surplus of at least 0 under `other`, so any multiple of
/// that surplus may be added to this ceiling. The price that lowers it most is found by halving.
void Ceiling::tradeAgainst(const Ceiling& other, double least, const Choices& choices) {
    const double offset = other.m_constant - other.scaled(least);
    const auto surplusAt = [&](double price) {
        double surplus = offset;
        for (const std::vector<Row>& rows : choices) {
            surplus += other.m_worth[std::ranges::max(
                rows, {}, [&](Row row) { return m_worth[row] + price * other.m_worth[row]; })];
        }
        return surplus;
    };
    const double scale = other.sumsOver(choices).width();
    if (scale < 1e-6 || surplusAt(0) >= 0) {
        return;
    }

    double price = sumsOver(choices).width() / scale;
    double factor = 8;
    for (int round = 0; round < 8; ++round) {
        price = surplusAt(price) < 0 ? price * factor : price / factor;
        factor = std::sqrt(factor);
    }
    add(price, other, choices);
    m_constant -= price * other.scaled(least);
}

double Ceiling::scaled(double score) const {
    if (!m_logarithmic) {
        return score;
    }
    return score > 0 ? std::log(score) : -infinity;
}

double Ceiling::highestSum(const Choices& choices) const {
    double sum = m_constant;
    for (const std::vector<Row>& rows : choices) {
        sum += m_worth[bestOf(rows)];
    }
    return sum;
}

Interval Ceiling::sumsOver(const Choices& choices) const {
    Interval sums{m_constant, m_constant};
    for (const std::vector<Row>& rows : choices) {
        const auto [worst, best] =
            std::ranges::minmax(rows, {}, [&](Row row) { return m_worth[row]; });
        sums = sums + Interval{m_worth[worst], m_worth[best]};
    }
    return sums;
}

void Ceiling::add(double factor, const Ceiling& other, const Choices& choices) {
    m_constant += factor * other.m_constant;
    m_worth.resize(other.m_worth.size());
    for (const std::vector<Row>& rows : choices) {
        for (const Row row : rows) {
            m_worth[row] += factor * other.m_worth[row];
        }
    }
}

/// exp is below its chord.
bool Ceiling::addExponential(const Ceiling& power, const Choices& choices) {
    const Interval range = power.sumsOver(choices);
    if (range.magnitude() > 100) {
        return false;
    }
    const double lowest = std::exp(range.low);
    const double slope = range.isPoint() ? 0 : lowest * std::expm1(range.width()) / range.width();
    add(slope, power, choices);
    m_constant += lowest - slope * range.low + marginFor({0, std::exp(range.high)});
    return true;
}

} // namespace yunque::search
