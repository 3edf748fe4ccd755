// Who takes whom: the one-to-one pairing of two teams with the best total of edge / (1 + edge).
#pragma once

#include "core/analysis/matrix.h"

namespace yunque {

struct Pair {
    std::size_t ours = 0; ///< places in the matrix
    std::size_t theirs = 0;
    double edge = 0; ///< NaN counts as 0

    double share() const { return std::isnan(edge) ? 0 : edge / (1 + edge); }
};

/// As many pairs as the smaller team has members, the best edge first. Empty once cancelled.
std::vector<Pair> bestPairing(const Matrix& matrix, const std::vector<std::size_t>& ours,
                              const std::vector<std::size_t>& theirs,
                              const Cancelled& cancelled = {});

} // namespace yunque
