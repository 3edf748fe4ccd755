#include "core/math/convolution.h"

#include "core/model/message.h"

#include <unsupported/Eigen/FFT>

#include <bit>
#include <complex>

namespace yunque {
namespace {

constexpr double cheapProducts = 4e6;
constexpr Whole widestSum = 8'000'000;
constexpr double noise = 1e-15;

Whole spanOf(const Distribution& distribution) {
    return distribution.back().damage - distribution.front().damage;
}

std::vector<std::complex<double>> transformed(Eigen::FFT<double>& fft,
                                              const Distribution& distribution, std::size_t size) {
    std::vector<double> dense(size);
    for (const Outcome& outcome : distribution) {
        dense[static_cast<std::size_t>(outcome.damage - distribution.front().damage)] =
            outcome.probability;
    }
    std::vector<std::complex<double>> spectrum;
    fft.fwd(spectrum, dense);
    return spectrum;
}

Distribution sumByTransform(const Distribution& first, const Distribution& second) {
    const Whole span = spanOf(first) + spanOf(second);
    if (span > widestSum) {
        throw Refusal({"combo_too_wide", {{"limit", static_cast<double>(widestSum)}}});
    }
    const std::size_t size = std::bit_ceil(static_cast<std::size_t>(span) + 1);
    Eigen::FFT<double> fft;
    fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    std::vector<std::complex<double>> spectrum = transformed(fft, first, size);
    std::ranges::transform(spectrum, transformed(fft, second, size), spectrum.begin(),
                           std::multiplies());
    std::vector<double> dense;
    fft.inv(dense, spectrum);

    const Whole least = first.front().damage + second.front().damage;
    Distribution sum{{least, first.front().probability * second.front().probability}};
    for (Whole above = 1; above < span; ++above) {
        if (const double probability = dense[static_cast<std::size_t>(above)];
            probability > noise) {
            sum.push_back({least + above, probability});
        }
    }
    sum.push_back({least + span, first.back().probability * second.back().probability});
    return sum;
}

} // namespace

Distribution sumOf(const Distribution& first, const Distribution& second) {
    if (static_cast<double>(first.size()) * static_cast<double>(second.size()) > cheapProducts &&
        std::min(first.size(), second.size()) > 1) {
        return sumByTransform(first, second);
    }
    Tally tally;
    for (const Outcome& one : first) {
        for (const Outcome& other : second) {
            // Never quite 0, so that what is merely unlikely stays possible.
            tally.add(one.damage + other.damage,
                      std::max(one.probability * other.probability, 1e-300));
        }
    }
    return tally.distribution();
}

} // namespace yunque
