// The target lives through n hits with chance S(n), the sum of the first `hp` coefficients of
// P(z)^n, where P is the hit's generating function. Cauchy's formula on a circle of radius r < 1
// turns that sum into one over M points: S(n) = Σ weight(k) · P(z_k)^n. One FFT gives every P(z_k),
// and the expected number of hits, Σ S(n), is Σ weight(k) / (1 − P(z_k)).
// Where a cast's m hits differ, n = q·m + r of them have the function C(z)^q · O_r(z), with C that
// of the cast and O_r that of its first r hits.
//
// Coefficients past M fold back, shrunk by r^M, while rounding errors grow by r^−hp. With
// M ≥ 4·hp and r^M = 10^−13, both stay near 10^−12.
#include "core/math/survival.h"

#include <unsupported/Eigen/FFT>

#include <bit>
#include <cmath>
#include <complex>
#include <numbers>

namespace yunque {
namespace {

using Complex = std::complex<double>;

constexpr double logOfFoldBack = -30;
constexpr double negligibleSquared = 1e-32;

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

class Spectrum final : public Survival {
public:
    Spectrum(std::span<const HitRun> cast, Whole hp) {
        const std::size_t size = transformSize(hp);
        const double logRadius = logOfFoldBack / static_cast<double>(size);
        for (const auto& [count, hit] : cast) {
            m_runs.push_back({count, transformOf(*hit, hp, logRadius, size)});
            m_length += count;
        }
        weigh(hp, logRadius, size);

        const Distribution& first = *cast.front().hit;
        if (m_length == 1) {
            m_runs.clear();
            if (static_cast<double>(first.size()) * real(hp) <= cheapRecurrence) {
                m_expectedHits = expectedByRecurrence(first, hp);
            }
        }
    }

    double expectedHits() const override { return m_expectedHits; }

    std::vector<double> after(Whole first, Whole stride, std::size_t count) const override {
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

        return survives;
    }

private:
    struct Frequency {
        Complex cast;
        Complex weight;
    };

    struct Run {
        int count = 1;
        std::vector<Complex> transform;
    };

    void weigh(Whole hp, double logRadius, std::size_t size) {
        const auto points = static_cast<double>(size);
        // The weight is a geometric series, Σ z^−j for j < hp. The other half of the circle mirrors
        // this one, so it is counted by doubling.
        const Circle inverse(-logRadius, size);
        const Circle inverseToHp(-logRadius * static_cast<double>(hp), size);
        m_spectrum.reserve(size / 2 + 1);
        for (std::size_t k = 0; k <= size / 2; ++k) {
            const Complex series = divided(
                inverseToHp.lessOne(k * static_cast<std::size_t>(hp) % size), inverse.lessOne(k));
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
    }

    /// The transform of a cast's first `hits`, fewer than it has, at one frequency.
    Complex opening(Whole hits, std::size_t frequency) const {
        Complex product = 1;
        for (auto run = m_runs.begin(); hits > 0; hits -= run->count, ++run) {
            product *= power(run->transform[frequency], std::min<Whole>(hits, run->count));
        }
        return product;
    }

    std::vector<Run> m_runs; ///< empty for a cast of one hit
    Whole m_length = 0;
    std::vector<Frequency> m_spectrum;
    double m_expectedHits = 0;
};

} // namespace

std::unique_ptr<Survival> survivalBySpectrum(std::span<const HitRun> cast, Whole hp) {
    return std::make_unique<Spectrum>(cast, hp);
}

} // namespace yunque
