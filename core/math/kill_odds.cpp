// The target lives through n hits with chance S(n), the sum of the first `hp` coefficients of
// P(z)^n, where P is the hit's generating function. Cauchy's formula on a circle of radius r < 1
// turns that sum into one over M points: S(n) = Σ weight(k) · P(z_k)^n. One FFT gives every P(z_k),
// and the expected number of hits, Σ S(n), is Σ weight(k) / (1 − P(z_k)).
//
// Coefficients past M fold back, shrunk by r^M, while rounding errors grow by r^−hp. With
// M ≥ 4·hp and r^M = 10^−13, both stay near 10^−12.
#include "core/math/kill_odds.h"

#include <unsupported/Eigen/FFT>

#include <bit>
#include <cmath>
#include <numbers>

namespace yunque {
namespace {

using Complex = std::complex<double>;

constexpr double logOfFoldBack = -30;
constexpr double negligibleSquared = 1e-32;
constexpr Whole curvePoints = 120;

/// Up to this many multiplications the recurrence is used, since it gives round figures exactly.
constexpr double cheapRecurrence = 5e5;

/// From E(h) = 1 + Σ p(d) · E(h − d), solved for the E(h) that a miss leaves on the right.
double expectedByRecurrence(const Distribution& hit, Whole hp) {
    const Distribution landed(hit.begin() + (hit.front().damage == 0 ? 1 : 0), hit.end());
    const double landing = totalProbability(landed);

    std::vector<double> expected(static_cast<std::size_t>(hp) + 1);
    for (Whole left = 1; left <= hp; ++left) {
        double sum = 1;
        for (const Outcome& outcome : landed) {
            if (outcome.damage >= left) {
                break;
            }
            sum += outcome.probability * expected[static_cast<std::size_t>(left - outcome.damage)];
        }
        expected[static_cast<std::size_t>(left)] = sum / landing;
    }
    return expected.back();
}

/// z − 1 for the points z of a circle, without the cancellation near z = 1. Each is the product of
/// two from short tables, which spares a sine and a cosine for every point.
class Circle {
public:
    Circle(double logRadius, std::size_t points) {
        const double turn = 2 * std::numbers::pi / static_cast<double>(points);
        for (std::size_t k = 0; k < fineSteps; ++k) {
            m_fine.push_back(expMinusOne(0, turn * static_cast<double>(k)));
        }
        for (std::size_t k = 0; k < points; k += fineSteps) {
            m_coarse.push_back(expMinusOne(logRadius, turn * static_cast<double>(k)));
        }
    }

    Complex lessOne(std::size_t k) const {
        const Complex coarse = m_coarse[k / fineSteps];
        const Complex fine = m_fine[k % fineSteps];
        return coarse + fine + coarse * fine;
    }

private:
    static constexpr std::size_t fineSteps = 256;

    static Complex expMinusOne(double real, double angle) {
        const double sine = std::sin(angle / 2);
        const double grown = std::expm1(real);
        return {grown - 2 * (grown + 1) * sine * sine, (grown + 1) * std::sin(angle)};
    }

    std::vector<Complex> m_fine;
    std::vector<Complex> m_coarse;
};

/// The least size from 4·hp up that is 4, 5, 6 or 8 times a power of two, and a multiple of 4.
std::size_t transformSize(Whole hp) {
    const std::size_t least = std::max<std::size_t>(4 * hp, 32);
    const std::size_t eighth = std::bit_ceil(least) / 8;
    return eighth * (5 * eighth >= least ? 5 : 6 * eighth >= least ? 6 : 8);
}

/// P(z) on half of the circle. A hit of `hp` or more adds nothing to the coefficients that count.
std::vector<Complex> transformOf(const Distribution& hit, Whole hp, double logRadius,
                                 std::size_t size) {
    std::vector<double> damped(size);
    for (const Outcome& outcome : hit) {
        if (outcome.damage < hp) {
            damped[static_cast<std::size_t>(outcome.damage)] =
                outcome.probability * std::exp(logRadius * static_cast<double>(outcome.damage));
        }
    }
    std::vector<Complex> transformed;
    Eigen::FFT<double> fft;
    fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    fft.fwd(transformed, damped);
    return transformed;
}

/// By the central limit theorem for renewals. It only frames the curve.
double deviationOfHits(const Distribution& hit, Whole hp) {
    double mean = 0;
    double meanSquare = 0;
    for (const Outcome& outcome : hit) {
        const auto damage = static_cast<double>(std::min(outcome.damage, hp));
        mean += damage * outcome.probability;
        meanSquare += damage * damage * outcome.probability;
    }
    const double variance = std::max(0.0, meanSquare - mean * mean);
    return std::sqrt(static_cast<double>(hp) * variance / (mean * mean * mean));
}

Complex divided(Complex top, Complex bottom) {
    return top * std::conj(bottom) / std::norm(bottom);
}

/// 0 as soon as the result is sure to be negligible; `base` is inside the unit circle.
Complex power(Complex base, Whole exponent) {
    Complex result = exponent % 2 == 1 ? base : 1;
    for (exponent /= 2; exponent > 0; exponent /= 2) {
        base *= base;
        if (std::norm(base) < negligibleSquared) {
            return 0;
        }
        if (exponent % 2 == 1) {
            result *= base;
        }
    }
    return result;
}

Whole dividedUp(Whole top, Whole bottom) {
    return (top + bottom - 1) / bottom;
}

} // namespace

std::optional<KillOdds> KillOdds::of(const Distribution& hit, Whole hp) {
    if (hp < 1 || hp > mostHpToKill || hit.empty() || hit.back().damage == 0) {
        return std::nullopt;
    }
    return KillOdds(hit, hp);
}

KillOdds::KillOdds(const Distribution& hit, Whole hp)
    : m_hit(summarize(hit)), m_hp(hp), m_deviation(deviationOfHits(hit, hp)) {
    const std::size_t size = transformSize(hp);
    const auto points = static_cast<double>(size);
    const double logRadius = logOfFoldBack / points;
    const std::vector<Complex> transformed = transformOf(hit, hp, logRadius, size);

    // The weight is a geometric series, Σ z^−j for j < hp. The other half of the circle mirrors
    // this one, so it is counted by doubling.
    const Circle inverse(-logRadius, size);
    const Circle inverseToHp(-logRadius * static_cast<double>(hp), size);
    m_spectrum.reserve(transformed.size());
    for (std::size_t k = 0; k < transformed.size(); ++k) {
        const Complex series = divided(inverseToHp.lessOne(k * static_cast<std::size_t>(hp) % size),
                                       inverse.lessOne(k));
        const Complex weight = series * ((k == 0 || k == size / 2 ? 1 : 2) / points);

        m_spectrum.push_back({transformed[k], weight});
        m_expectedHits += divided(weight, 1.0 - transformed[k]).real();
    }

    if (m_hit.min > 0 && dividedUp(hp, m_hit.min) == fewestHits()) {
        m_expectedHits = static_cast<double>(fewestHits());
    } else if (static_cast<double>(hit.size()) * static_cast<double>(hp) <= cheapRecurrence) {
        m_expectedHits = expectedByRecurrence(hit, hp);
    }
}

Whole KillOdds::fewestHits() const {
    return dividedUp(m_hp, m_hit.max);
}

double KillOdds::chanceWithin(Whole hits) const {
    return chances(hits, 1, 1).front().chance;
}

std::vector<KillChance> KillOdds::curve() const {
    const Whole first =
        std::max(fewestHits() - 1, static_cast<Whole>(m_expectedHits - 5 * m_deviation) - 2);
    const Whole last = static_cast<Whole>(m_expectedHits + 8 * m_deviation) + 3;
    const Whole stride = (last - first) / curvePoints + 1;
    std::vector<KillChance> points = chances(first, stride, (last - first) / stride + 1);

    while (points.size() > 2 && points[points.size() - 2].chance >= 0.999) {
        points.pop_back();
    }
    while (points.size() > 2 && points[1].chance < 0.0001) {
        points.erase(points.begin());
    }
    return points;
}

std::vector<KillChance> KillOdds::chances(Whole first, Whole stride, std::size_t count) const {
    std::vector<double> survives(count);
    for (const Frequency& frequency : m_spectrum) {
        const Complex step = power(frequency.hit, stride);
        Complex term = frequency.weight * power(frequency.hit, first);
        for (std::size_t i = 0; i < count && std::norm(term) > negligibleSquared; ++i) {
            survives[i] += term.real();
            term *= step;
        }
    }

    std::vector<KillChance> points;
    for (std::size_t i = 0; i < count; ++i) {
        const Whole hits = first + static_cast<Whole>(i) * stride;
        const bool certain = m_hit.min > 0 && hits >= dividedUp(m_hp, m_hit.min);
        const double chance = uncertain(1 - survives[i]);
        points.push_back({hits, hits < fewestHits() ? 0 : certain ? 1 : chance});
    }
    return points;
}

} // namespace yunque
