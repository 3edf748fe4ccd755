// Percents applied one after another, each with its own rounding, over a whole range at once.
#pragma once

#include "core/math/whole.h"

#include <array>
#include <span>
#include <vector>

namespace yunque {

/// No percent or input may be below 0, and no step may yield more than `largestDamage`.
class PercentChain {
public:
    enum class Rounding { Down, Up };

    void add(Whole percent, Rounding rounding = Rounding::Down);
    void plus(Whole amount); ///< 0 or more

    Whole of(Whole input) const;

    /// Of `count` inputs in a row.
    Whole sumFrom(Whole first, Whole count) const;

    /// Goes on from each result by more percents, rounded down, and gives the sum after each.
    std::vector<double> sumsBeyond(Whole first, Whole count, std::span<const Whole> percents) const;

    /// With the result of each input from `first` on.
    void fillFrom(Whole first, std::span<double> results) const;

private:
    struct Step {
        Whole percent = 100;
        Whole bias = 0; ///< what is added before dividing
    };

    static constexpr Whole blockSize = 128;

    using Block = std::array<std::uint16_t, blockSize>;

    void push(Step step);
    static Whole runStep(const Step& step, Whole first, Block& above);

    /// Returns the result of `first`. `above` gets how much more each input from there on gives.
    Whole runBlock(Whole first, Block& above) const;

    /// How many of `count` inputs can go by blocks.
    Whole inBlocks(Whole count) const { return m_fitsBlocks ? count - count % blockSize : 0; }

    std::vector<Step> m_steps;
    Whole m_mostAbove = blockSize - 1;
    bool m_fitsBlocks = true;
};

} // namespace yunque
