// The sweeps behind a row of charts, with a line for each matchup.
#pragma once

#include "app/document/computed.h"
#include "app/document/matchup_input.h"
#include "core/analysis/sweep.h"

#include <QStringList>

namespace yunque {

struct ChartsInput {
    MatchupInput basis; ///< the game chooses its usual charts for this one
    std::vector<View::Chart> chosen;
    std::vector<MatchupInput> matchups;
    QStringList names; ///< one for each matchup

    bool operator==(const ChartsInput&) const = default;
};

struct Charts {
    static constexpr int count = 3;

    struct Chart {
        ChartInfo info;
        Result<std::vector<Sweep>> lines;
    };

    Matchup basis;
    std::vector<Chart> charts;
};

using ChartSweeps = Computed<ChartsInput, Charts>;

Charts sweepCharts(const ChartsInput& input, const Running<Charts>& running);

} // namespace yunque
