// Reading a rival: the values of one or two of its stats that fit the hits that were seen.
#pragma once

#include "app/document/computed.h"
#include "app/document/selection.h"
#include "core/analysis/fit.h"

namespace yunque {

struct RivalReading {
    struct Input {
        MatchupInput matchup;
        View::ReadRival asked;

        bool operator==(const Input&) const = default;
    };

    RivalReading(const Selection& selection, Workers& workers);

    /// Leaves out a stat that the game lacks, and a range that holds no value.
    static std::vector<FitRange> rangesOf(const GameInfo& game, const View::ReadRival& asked);

    Computed<Input, std::vector<Fit>> fits;
};

} // namespace yunque
