// The target lives through n hits with chance S(n), the sum of the first `hp` coefficients of
// P(z)^n, where P is the hit's generating function. Cauchy's formula on a circle of radius r < 1
// turns that sum into one over M points: S(n) = Σ weight(k) · P(z_k)^n. One FFT gives every P(z_k),
// and the expected number of hits, Σ S(n), is Σ weight(k) / (1 − P(z_k)).
// Where a cast's m hits differ, n = q·m + r of them have the function C(z)^q · O_r(z), with C that
// of the cast and O_r that of its first r hits.
//
// Coefficients past M fold back, shrunk by r^M, while rounding errors grow by r^−hp. With
// M ≥ 4·hp and r^M = 10^−13, both stay near 10^−12.
#include "core/math/kill_odds.h"

#include <unsupported/Eigen/FFT>

#include <algorithm>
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
double deviationOfHits(std::span<const HitRun> cast, Whole hp) {
    double hits = 0;
    double castMean = 0;
    double castVariance = 0;
    for (const auto& [count, hit] : cast) {
        double mean = 0;
        double meanSquare = 0;
        for (const Outcome& outcome : *hit) {
            const auto damage = static_cast<double>(std::min(outcome.damage, hp));
            mean += damage * outcome.probability;
            meanSquare += damage * damage * outcome.probability;
        }
        hits += count;
        castMean += count * mean;
        castVariance += count * std::max(0.0, meanSquare - mean * mean);
    }
    return hits * std::sqrt(static_cast<double>(hp) * castVariance / std::pow(castMean, 3));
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
    const HitRun only{1, &hit};
    return ofCast({&only, 1}, hp);
}

std::optional<KillOdds> KillOdds::ofCast(std::span<const HitRun> cast, Whole hp) {
    const bool hurts = std::ranges::any_of(
        cast, [](const HitRun& run) { return !run.hit->empty() && run.hit->back().damage > 0; });
    if (hp < 1 || hp > mostHpToKill || !hurts) {
        return std::nullopt;
    }
    const HitRun single{1, cast.front().hit}; // equal hits need no casts
    return KillOdds(cast.size() == 1 ? std::span(&single, 1) : cast, hp);
}

KillOdds::KillOdds(std::span<const HitRun> cast, Whole hp)
    : m_hp(hp), m_deviation(deviationOfHits(cast, hp)) {
    const std::size_t size = transformSize(hp);
    const auto points = static_cast<double>(size);
    const double logRadius = logOfFoldBack / points;
    for (const auto& [count, hit] : cast) {
        m_runs.push_back({count, summarize(*hit), transformOf(*hit, hp, logRadius, size)});
        m_length += count;
    }

    // The weight is a geometric series, Σ z^−j for j < hp. The other half of the circle mirrors
    // this one, so it is counted by doubling.
    const Circle inverse(-logRadius, size);
    const Circle inverseToHp(-logRadius * static_cast<double>(hp), size);
    m_spectrum.reserve(size / 2 + 1);
    for (std::size_t k = 0; k <= size / 2; ++k) {
        const Complex series = divided(inverseToHp.lessOne(k * static_cast<std::size_t>(hp) % size),
                                       inverse.lessOne(k));
        const Complex weight = series * ((k == 0 || k == size / 2 ? 1 : 2) / points);

        Complex product = 1;
        Complex openings = 0;
        for (const Run& run : m_runs) {
            for (int hit = 0; hit < run.count; ++hit) {
                openings += product;
                product *= run.transform[k];
            }
        }
        m_spectrum.push_back({product, weight});
        m_expectedHits += divided(weight * openings, 1.0 - product).real();
    }

    const Distribution& first = *cast.front().hit;
    if (hitsAt(&Summary::min) == hitsAt(&Summary::max)) {
        m_expectedHits = static_cast<double>(*hitsAt(&Summary::max));
    } else if (m_length == 1 &&
               static_cast<double>(first.size()) * static_cast<double>(hp) <= cheapRecurrence) {
        m_expectedHits = expectedByRecurrence(first, hp);
    }
    if (m_length == 1) {
        m_runs.front().transform = std::vector<Complex>();
    }
}

std::optional<Whole> KillOdds::hitsAt(Whole Summary::* end) const {
    Whole total = 0;
    for (const Run& run : m_runs) {
        total += run.count * run.hit.*end;
    }
    if (total == 0) {
        return std::nullopt;
    }
    const Whole casts = (m_hp - 1) / total;
    Whole hits = casts * m_length;
    Whole left = m_hp - casts * total;
    for (const Run& run : m_runs) {
        const Whole damage = run.hit.*end;
        if (run.count * damage >= left) {
            return hits + dividedUp(left, damage);
        }
        hits += run.count;
        left -= run.count * damage;
    }
    return hits;
}

Complex KillOdds::opening(Whole hits, std::size_t frequency) const {
    Complex product = 1;
    for (auto run = m_runs.begin(); hits > 0; hits -= run->count, ++run) {
        product *= power(run->transform[frequency], std::min<Whole>(hits, run->count));
    }
    return product;
}

double KillOdds::chanceWithin(Whole hits) const {
    return chances(hits, 1, 1).front().chance;
}

std::vector<KillChance> KillOdds::curve() const {
    const Whole first =
        std::max(*hitsAt(&Summary::max) - 1,
                 static_cast<Whole>(m_expectedHits - 5 * m_deviation) - 1 - m_length);
    const Whole last = static_cast<Whole>(m_expectedHits + 8 * m_deviation) + 2 + m_length;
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
    const Whole firstCasts = first / m_length;
    const Whole firstRest = first % m_length;
    const Whole strideCasts = stride / m_length;
    const Whole strideRest = stride % m_length;
    for (std::size_t k = 0; k < m_spectrum.size(); ++k) {
        const auto& [cast, weight] = m_spectrum[k];
        const Complex step = power(cast, strideCasts);
        Complex term = weight * power(cast, firstCasts);
        Whole rest = firstRest;
        for (std::size_t i = 0; i < count && std::norm(term) > negligibleSquared; ++i) {
            survives[i] += rest == 0 ? term.real() : (term * opening(rest, k)).real();
            term *= step;
            rest += strideRest;
            if (rest >= m_length) {
                rest -= m_length;
                term *= cast;
            }
        }
    }

    const Whole fewest = *hitsAt(&Summary::max);
    const std::optional<Whole> most = hitsAt(&Summary::min);
    std::vector<KillChance> points;
    for (std::size_t i = 0; i < count; ++i) {
        const Whole hits = first + static_cast<Whole>(i) * stride;
        const double chance = uncertain(1 - survives[i]);
        points.push_back({hits, hits < fewest ? 0 : most && hits >= *most ? 1 : chance});
    }
    return points;
}

} // namespace yunque
