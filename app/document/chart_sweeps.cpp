#include "app/document/chart_sweeps.h"

#include <iterator>

namespace yunque {

Charts sweepCharts(const ChartsInput& input, const Running<Charts>& running) {
    const ResolvedMatchup basis = input.basis.resolve();
    std::vector<ChartInfo> wanted = basis.rules->defaultCharts(basis.matchup);
    for (const View::Chart& chart : input.chosen) {
        const std::optional<StatIndex> stat = basis.rules->info().findStat(chart.stat);
        if (stat && chart.place >= 0 && chart.place < Charts::count) {
            wanted.at(chart.place) = {{chart.side, *stat}};
        }
    }

    std::vector<ResolvedMatchup> matchups;
    std::ranges::transform(input.matchups, std::back_inserter(matchups), &MatchupInput::resolve);
    Charts made{basis.matchup};
    for (const ChartInfo& chart : wanted) {
        made.charts.push_back({chart, attempt([&] {
                                   return matchups.empty()
                                              ? std::vector<Sweep>()
                                              : chartSweeps(matchups, chart, running.cancelled);
                               })});
    }
    return made;
}

} // namespace yunque
