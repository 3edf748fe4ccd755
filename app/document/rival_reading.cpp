#include "app/document/rival_reading.h"

namespace yunque {

namespace {

std::vector<Fit> fitsOf(const RivalReading::Input& input,
                        const Running<std::vector<Fit>>& running) {
    const ResolvedMatchup resolved = input.matchup.resolve();
    const FitRequest request{input.asked.side,
                             RivalReading::rangesOf(resolved.rules->info(), input.asked),
                             input.asked.hits};
    double tries = 1;
    for (const FitRange& range : request.ranges) {
        tries *= static_cast<double>(range.count());
    }
    std::atomic<Whole> tried = 0;
    const auto cancelled = [&] {
        running.progress = static_cast<double>(tried) / tries;
        return running.cancelled();
    };
    return findFits(resolved, request, cancelled, &tried);
}

} // namespace

RivalReading::RivalReading(const Selection& selection, Workers& workers)
    : fits(
          workers, Priority::Detail,
          [&selection] {
              const View::ReadRival& asked = selection.view().readRival;
              const bool complete =
                  !asked.hits.empty() && !rangesOf(selection.game(), asked).empty();
              return complete ? std::optional(Input{selection.hitInput(), asked}) : std::nullopt;
          },
          fitsOf) {}

std::vector<FitRange> RivalReading::rangesOf(const GameInfo& game, const View::ReadRival& asked) {
    std::vector<FitRange> ranges;
    for (const View::Unknown& unknown : asked.unknowns) {
        const std::optional<StatIndex> stat = game.findStat(unknown.stat);
        if (stat && unknown.step >= 1 && unknown.from <= unknown.to && ranges.size() < 2) {
            ranges.push_back({*stat, unknown.from, unknown.to, unknown.step});
        }
    }
    return ranges;
}

} // namespace yunque
