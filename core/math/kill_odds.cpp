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
constexpr double logOfNegligible = -45;
constexpr double nearlyNever = 1e-12;

/// Up to this many multiplications the recurrence is used, since it gives round figures exactly.
constexpr double cheapRecurrence = 2e6;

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

/// e^z − 1, without the cancellation near z = 0.
Complex expMinusOne(double real, double angle) {
    const double sine = std::sin(angle / 2);
    const double cosine = std::cos(angle / 2);
    const double grown = std::expm1(real);
    return {grown - 2 * (grown + 1) * sine * sine, 2 * (grown + 1) * sine * cosine};
}

Complex divided(Complex top, Complex bottom) {
    return top * std::conj(bottom) / std::norm(bottom);
}

Complex power(Complex base, Whole exponent) {
    Complex result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) {
            result *= base;
        }
        base *= base;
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

KillOdds::KillOdds(const Distribution& hit, Whole hp) : m_hit(summarize(hit)), m_hp(hp) {
    const std::size_t size = std::bit_ceil(static_cast<std::size_t>(4 * hp));
    const auto points = static_cast<double>(size);
    const double logRadius = logOfFoldBack / points;

    // A hit of `hp` or more adds nothing to the coefficients that count.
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

    // The weight is a geometric series, Σ z^−j for j < hp. The other half of the circle mirrors
    // this one, so it is counted by doubling.
    const double turn = 2 * std::numbers::pi / points;
    m_spectrum.reserve(transformed.size());
    for (std::size_t k = 0; k < transformed.size(); ++k) {
        const std::size_t wrapped = k * static_cast<std::size_t>(hp) % size;
        const Complex series = divided(
            expMinusOne(-logRadius * static_cast<double>(hp), turn * static_cast<double>(wrapped)),
            expMinusOne(-logRadius, turn * static_cast<double>(k)));
        const Complex weight = series * (k == 0 || k == size / 2 ? 1.0 : 2.0) / points;

        m_spectrum.push_back({transformed[k], weight, std::log(std::norm(transformed[k])) / 2});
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
    if (hits < fewestHits()) {
        return 0;
    }
    if (m_hit.min > 0 && hits >= dividedUp(m_hp, m_hit.min)) {
        return 1;
    }
    double survives = 0;
    for (const Frequency& frequency : m_spectrum) {
        if (frequency.logSize * static_cast<double>(hits) > logOfNegligible) {
            survives += (frequency.weight * power(frequency.hit, hits)).real();
        }
    }
    return std::clamp(1 - survives, nearlyNever, 1 - nearlyNever);
}

Whole KillOdds::hitsFor(double chance) const {
    Whole tooFew = fewestHits() - 1;
    auto enough = static_cast<Whole>(std::ceil(m_expectedHits));
    while (chanceWithin(enough) < chance) {
        tooFew = enough;
        enough *= 2;
    }
    while (enough - tooFew > 1) {
        const Whole middle = (tooFew + enough) / 2;
        (chanceWithin(middle) < chance ? tooFew : enough) = middle;
    }
    return enough;
}

} // namespace yunque
