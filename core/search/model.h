// One layout's score and minimums as tapes, whose inputs are sums of figures over the worn items.
#pragma once

#include "core/math/tape.h"
#include "core/search/judge.h"

#include <span>

namespace yunque::search {

/// One item in one place.
using Row = std::uint32_t;

/// The rows that each place may still take, ascending.
using Choices = std::vector<std::vector<Row>>;

struct Model {
    Model(const Wardrobe& wardrobe, const Layout& layout, const Aim& aim);

    std::span<const double> figuresOf(Row row) const {
        return std::span(figures).subspan(row * inputCount, inputCount);
    }

    std::vector<Tape> scores; ///< one for each rival; the score is their sum
    std::vector<Tape> totals; ///< one for each minimum

    Choices all;
    std::vector<std::size_t> runOut; ///< as in Layout
    std::vector<ItemIndex> items;    ///< by row
    std::size_t inputCount = 0;
    std::vector<double> figures; ///< by row, then by input
};

} // namespace yunque::search
