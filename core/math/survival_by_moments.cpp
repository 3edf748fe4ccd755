// The sum of n hits is taken as normal, with the first term of Edgeworth's series for its skew. The
// error falls as 1/n.
#include "core/math/survival.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace yunque {
namespace {

struct Cumulants {
    double mean = 0;
    double variance = 0;
    double third = 0;

    Cumulants plus(const Cumulants& other, double times) const {
        return {mean + times * other.mean, variance + times * other.variance,
                third + times * other.third};
    }
};

Cumulants cumulantsOf(const Distribution& hit) {
    Cumulants all{summarize(hit).mean};
    for (const auto& [damage, probability] : hit) {
        const double off = real(damage) - all.mean;
        all.variance += off * off * probability;
        all.third += off * off * off * probability;
    }
    return all;
}

class Moments final : public Survival {
public:
    Moments(std::span<const HitRun> cast, Whole hp) : m_edge(real(hp) - 0.5) {
        for (const auto& [count, hit] : cast) {
            const Cumulants one = cumulantsOf(*hit);
            for (int i = 0; i < count; ++i) {
                m_openings.push_back(m_cast);
                m_cast = m_cast.plus(one, 1);
            }
        }
    }

    std::vector<double> after(Whole first, Whole stride, std::size_t count) const override {
        std::vector<double> survives(count);
        for (std::size_t i = 0; i < count; ++i) {
            const Whole hits = first + static_cast<Whole>(i) * stride;
            survives[i] = livesThrough(hits / std::ssize(m_openings),
                                       m_openings[hits % std::ssize(m_openings)]);
        }
        return survives;
    }

    /// The chances add up to it. They fall smoothly, so one in every `stride` stands for the rest.
    double expectedHits() const override {
        const double casts = m_edge / m_cast.mean;
        const double deviation = std::sqrt(casts * m_cast.variance) / m_cast.mean;
        const Whole first = std::max<Whole>(0, whole(casts - 9 * deviation) - 2);
        const Whole stride = std::max<Whole>(1, whole(deviation / 4));

        double sum = 0;
        for (const Cumulants& opening : m_openings) {
            sum += real(first) - real(stride - 1) / 2;
            for (Whole cast = first; real(cast) < casts + 9 * deviation + 2; cast += stride) {
                sum += real(stride) * livesThrough(cast, opening);
            }
        }
        return sum;
    }

private:
    double livesThrough(Whole casts, const Cumulants& opening) const {
        const Cumulants sum = opening.plus(m_cast, real(casts));
        if (sum.variance <= 0) {
            return sum.mean < m_edge ? 1 : 0;
        }

        const double z = (m_edge - sum.mean) / std::sqrt(sum.variance);
        const double density = std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi);
        const double skew = sum.third / std::pow(sum.variance, 1.5);
        return std::erfc(-z / std::numbers::sqrt2) / 2 - density * skew * (z * z - 1) / 6;
    }

    double m_edge;
    Cumulants m_cast;
    std::vector<Cumulants> m_openings; ///< of a cast's first 0, 1, 2… hits
};

} // namespace

std::unique_ptr<Survival> survivalByMoments(std::span<const HitRun> cast, Whole hp) {
    return std::make_unique<Moments>(cast, hp);
}

} // namespace yunque
