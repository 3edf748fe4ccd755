// With x·p = 100·q + r, the input x + a gives q + (a·p + r) / 100. While a is small that fits in
// 16 bits, where the compiler does eight at a time.
#include "core/math/percent_chain.h"

#include <cstddef>
#include <limits>
#include <numeric>

namespace yunque {

void PercentChain::add(Whole percent, Rounding rounding) {
    if (percent != 100) {
        push({percent, rounding == Rounding::Up ? 99 : 0});
    }
}

void PercentChain::plus(Whole amount) {
    if (amount != 0) {
        push({100, 100 * amount});
    }
}

void PercentChain::push(Step step) {
    m_steps.push_back(step);
    if (m_fitsBlocks) {
        const Whole product = m_mostAbove * step.percent + 99;
        m_fitsBlocks = product <= std::numeric_limits<std::uint16_t>::max();
        m_mostAbove = product / 100;
    }
}

Whole PercentChain::of(Whole input) const {
    for (const Step& step : m_steps) {
        input = (input * step.percent + step.bias) / 100;
    }
    return input;
}

Whole PercentChain::sumFrom(Whole first, Whole count) const {
    alignas(64) Block above{};
    Whole sum = 0;
    Whole done = 0;
    for (; done < inBlocks(count); done += blockSize) {
        sum += runBlock(first + done, above) * blockSize;
        sum += std::accumulate(above.begin(), above.end(), 0);
    }
    for (; done < count; ++done) {
        sum += of(first + done);
    }
    return sum;
}

void PercentChain::fillFrom(Whole first, std::span<double> results) const {
    alignas(64) Block above{};
    Whole done = 0;
    for (; done < inBlocks(std::ssize(results)); done += blockSize) {
        const auto base = static_cast<double>(runBlock(first + done, above));
        std::ranges::transform(above, results.begin() + done,
                               [base](int more) { return base + more; });
    }
    for (; done < std::ssize(results); ++done) {
        results[done] = static_cast<double>(of(first + done));
    }
}

std::vector<double> PercentChain::sumsBeyond(Whole first, Whole count,
                                             std::span<const Whole> percents) const {
    PercentChain longer = *this;
    for (const Whole percent : percents) {
        longer.push({percent});
    }

    alignas(64) Block above{};
    std::vector<double> sums(percents.size());
    Whole done = 0;
    for (; done < longer.inBlocks(count); done += blockSize) {
        Whole base = runBlock(first + done, above);
        for (std::size_t i = 0; i < percents.size(); ++i) {
            base =
                above.back() == 0 ? base * percents[i] / 100 : runStep({percents[i]}, base, above);
            sums[i] +=
                real(base * blockSize +
                     (above.back() == 0 ? 0 : std::accumulate(above.begin(), above.end(), 0)));
        }
    }
    for (; done < count; ++done) {
        Whole value = of(first + done);
        for (std::size_t i = 0; i < percents.size(); ++i) {
            value = value * percents[i] / 100;
            sums[i] += real(value);
        }
    }
    return sums;
}

Whole PercentChain::runStep(const Step& step, Whole first, Block& above) {
    const Whole product = first * step.percent + step.bias;
    const auto percent = static_cast<std::uint16_t>(step.percent);
    const auto rest = static_cast<std::uint16_t>(product % 100);
    for (std::uint16_t& more : above) {
        more = static_cast<std::uint16_t>(more * percent + rest) / 100;
    }
    return product / 100;
}

Whole PercentChain::runBlock(Whole first, Block& above) const {
    std::iota(above.begin(), above.end(), std::uint16_t{0});
    for (const Step& step : m_steps) {
        first = runStep(step, first, above);
    }
    return first;
}

} // namespace yunque
