#include "core/math/hp_odds.h"

#include <unsupported/Eigen/FFT>

#include <bit>
#include <complex>
#include <map>
#include <numeric>
#include <span>
#include <utility>

namespace yunque {
namespace {

/// At each hit, so much of either tail is moved to the nearest HP that is kept.
constexpr double negligibleTail = 1e-13;

/// A sum by transforms takes about as long as this many products for each of its points.
constexpr std::size_t productsPerPoint = 48;

Eigen::Map<Eigen::ArrayXd> arrayOf(std::span<double> values) {
    return {values.data(), std::ssize(values)};
}

/// One, one and a quarter, or one and a half times a power of two.
std::size_t transformSize(std::size_t least) {
    const std::size_t half = std::bit_ceil(std::max<std::size_t>(least, 64)) / 2;
    return least <= half + half / 4   ? half + half / 4
           : least <= half + half / 2 ? half + half / 2
                                      : 2 * half;
}

std::size_t placeOf(const Outcome& outcome, std::span<const Outcome> hit) {
    return static_cast<std::size_t>(hit.back().damage - outcome.damage);
}

} // namespace

class HpOdds::Transforms {
public:
    Transforms() {
        m_fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
        m_fft.SetFlag(Eigen::FFT<double>::Unscaled);
    }

    /// `chances` becomes the first `count` of its convolution with the hit, highest damage first.
    void convolve(std::vector<double>& chances, std::span<const Outcome> hit, std::size_t count) {
        const std::size_t size = transformSize(count);
        auto& ofHit = m_hits[hit.data()];
        if (ofHit.size() != size / 2 + 1) {
            std::vector<double> dense(size);
            for (const Outcome& outcome : hit) {
                dense[placeOf(outcome, hit)] = outcome.probability / static_cast<double>(size);
            }
            m_fft.fwd(ofHit, dense);
        }

        chances.resize(size);
        m_fft.fwd(m_product, chances);
        Eigen::Map<Eigen::ArrayXcd>(m_product.data(), std::ssize(m_product)) *=
            Eigen::Map<Eigen::ArrayXcd>(ofHit.data(), std::ssize(m_product));
        m_fft.inv(chances, m_product);
        chances.resize(count);
    }

private:
    using Spectrum = std::vector<std::complex<double>>;

    Eigen::FFT<double> m_fft;
    std::map<const Outcome*, Spectrum> m_hits;
    Spectrum m_product;
};

HpOdds::HpOdds(Whole most)
    : m_most(most), m_lowest(most), m_transforms(std::make_unique<Transforms>()) {
    if (most < 1) {
        m_chances.clear();
    }
}

HpOdds::~HpOdds() = default;

void HpOdds::gain(Whole amount) {
    if (amount == 0 || m_chances.empty()) {
        return;
    }
    m_lowest += amount;
    if (highest() > m_most) {
        const double full = takeAbove(m_most - 1);
        m_lowest = std::min(m_lowest, m_most);
        m_chances.push_back(full);
    }
}

void HpOdds::lose(Whole amount) {
    if (amount > 0) {
        m_lowest -= amount;
        m_dead += takeBelow(1);
    }
}

void HpOdds::lose(const Distribution& hit) {
    // A hit of all its HP or more kills whatever is left.
    const std::span<const Outcome> survivable(
        hit.begin(), std::ranges::lower_bound(hit, m_most, {}, &Outcome::damage));
    if (survivable.empty() || m_chances.empty()) {
        m_chances.clear();
        return;
    }
    const double alive = 1 - m_dead;
    for (const Outcome& deadly : std::span(hit).subspan(survivable.size())) {
        m_dead += alive * deadly.probability;
    }

    const std::size_t width = m_chances.size();
    const std::size_t count = width + placeOf(survivable.front(), survivable);
    if (survivable.size() * width > productsPerPoint * transformSize(count)) {
        m_transforms->convolve(m_chances, survivable, count);
    } else {
        std::vector<double> sums(count);
        for (const Outcome& outcome : survivable) {
            arrayOf(std::span(sums).subspan(placeOf(outcome, survivable), width)) +=
                outcome.probability * arrayOf(m_chances);
        }
        m_chances = std::move(sums);
    }
    m_lowest -= survivable.back().damage;
    m_dead += takeBelow(1);
    trimEnds();
}

void HpOdds::drain(Whole amount) {
    if (amount == 0 || m_chances.empty()) {
        return;
    }
    m_lowest -= amount;
    if (m_lowest < 1) {
        const double last = takeBelow(2);
        m_chances.insert(m_chances.begin(), last);
        m_lowest = 1;
    }
}

double HpOdds::takeBelow(Whole hp) {
    const auto end = m_chances.begin() + std::clamp<Whole>(hp - m_lowest, 0, std::ssize(m_chances));
    const double sum = std::reduce(m_chances.begin(), end);
    m_chances.erase(m_chances.begin(), end);
    m_lowest = std::max(m_lowest, hp);
    return std::max(0.0, sum);
}

double HpOdds::takeAbove(Whole hp) {
    const auto start =
        m_chances.end() - std::clamp<Whole>(highest() - hp, 0, std::ssize(m_chances));
    const double sum = std::reduce(start, m_chances.end());
    m_chances.erase(start, m_chances.end());
    return std::max(0.0, sum);
}

void HpOdds::trimEnds() {
    const auto tailOf = [](auto from, const auto& to) {
        Whole count = 0;
        for (double sum = 0; from != to && (sum += *from) < negligibleTail; ++from) {
            ++count;
        }
        return count;
    };
    const double below = takeBelow(m_lowest + tailOf(m_chances.begin(), m_chances.end()));
    const double above = takeAbove(highest() - tailOf(m_chances.rbegin(), m_chances.rend()));
    if (!m_chances.empty()) {
        m_chances.front() += below;
        m_chances.back() += above;
    }
}

double HpOdds::mean() const {
    const auto count = std::ssize(m_chances);
    return count == 0 ? 0
                      : (Eigen::Map<const Eigen::ArrayXd>(m_chances.data(), count) *
                         Eigen::ArrayXd::LinSpaced(count, real(m_lowest), real(highest())))
                            .sum();
}

} // namespace yunque
