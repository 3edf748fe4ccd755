// One layout's score and minimums as tapes, whose inputs are sums of figures over the worn items.
#pragma once

#include "core/math/tape.h"
#include "core/search/judge.h"

#include <numeric>
#include <span>

namespace yunque::search {

/// One item in one place.
using Placement = std::uint32_t;

/// The placements that each place may still take, ascending.
using Domains = std::vector<std::vector<Placement>>;

struct Model {
    Model(const Wardrobe& wardrobe, const Layout& layout, const Aim& aim);

    std::span<const double> figuresOf(Placement placement) const {
        return std::span(figures).subspan(placement * inputCount, inputCount);
    }

    /// What one placement adds to a linear function of the inputs.
    double worthOf(Placement placement, std::span<const double> slopes) const {
        return std::transform_reduce(slopes.begin(), slopes.end(), figuresOf(placement).begin(),
                                     0.0);
    }

    std::vector<Tape> scores; ///< the score is their sum: one for each rival, or one for all
    std::vector<Tape> totals; ///< one for each minimum

    Domains all;
    std::vector<std::size_t> runOut; ///< as in Layout
    std::vector<ItemIndex> items;    ///< by placement
    std::size_t inputCount = 0;
    std::vector<double> figures; ///< by placement, then by input
    std::vector<bool> whole;     ///< by input: whether all of its figures are whole numbers
};

} // namespace yunque::search
