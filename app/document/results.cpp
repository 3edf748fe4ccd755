#include "app/document/results.h"

#include "core/analysis/blanks.h"

#include <cmath>
#include <ranges>

namespace yunque {
namespace {

/// On the user's own attacker a blank bonus is one that it lacks, so only its stats are asked for.
/// An item's figures are typed on the item, and a missing weapon has its own flag.
std::vector<StatIndex> blanksToAskFor(const ResolvedMatchup& resolved, Side side) {
    const std::vector<StatInfo>& stats = resolved.rules->info().stats;
    const bool own = (side == Side::Attacker || resolved.matchup.isWholeFight()) &&
                     !resolved.matchup.fighter(side).character().rival;
    const auto unasked = [&](StatIndex stat) {
        return resolved.sheet(side).known[stat] ||
               (own ? stats[stat].role != StatRole::Primary : stats[stat].role == StatRole::Figure);
    };
    if (std::ranges::all_of(std::views::iota(StatIndex{0}, stats.size()), unasked)) {
        return {};
    }
    std::vector<StatIndex> blanks = blanksThatMatter(resolved, side);
    std::erase_if(blanks, unasked);
    return blanks;
}

Results::Remarks remarksOn(const MatchupInput& input,
                           const Running<Results::Remarks>& /*running*/) {
    const ResolvedMatchup resolved = input.resolve();
    Results::Remarks remarks{resolved.matchup, resolved.matchup.isWholeFight()
                                                   ? reportFight(resolved).flags
                                                   : outlineHit(resolved).flags};
    for (const Side side : {Side::Target, Side::Attacker}) {
        if (std::vector<StatIndex> stats = blanksToAskFor(resolved, side); !stats.empty()) {
            remarks.blanks.push_back({side, std::move(stats)});
        }
    }
    return remarks;
}

Results::Fight longFight(const MatchupInput& input, const Running<Results::Fight>& /*running*/) {
    const ResolvedMatchup resolved = input.resolve();
    return {resolved.matchup, reportFight(resolved)};
}

Results::Duel freshDuel(const Results::DuelInput& input, const Running<Results::Duel>& running) {
    const ResolvedMatchup resolved = input.matchup.resolve();
    return {
        resolved.matchup, reportFight(resolved).parts,
        timelineOf(resolved, input.potions ? std::nullopt : std::optional(0), running.cancelled)};
}

Results::Figures figuresOf(const Results::FiguresInput& input,
                           const Running<Results::Figures>& /*running*/) {
    const ResolvedMatchup resolved = input.matchup.resolve();
    return {resolved, outlineHit(resolved, {input.roll, input.chances})};
}

Results::Cast wholeCast(const MatchupInput& input, const Running<Results::Cast>& /*running*/) {
    const ResolvedMatchup resolved = input.resolve();
    return {resolved, reportHit(resolved)};
}

KillReport killBy(const std::shared_ptr<const Results::Cast>& cast,
                  const Running<KillReport>& /*running*/) {
    return cast ? reportKill(cast->resolved, cast->report.hits) : KillReport();
}

std::optional<double> chanceWithin(const Results::KillWithin& input,
                                   const Running<std::optional<double>>& /*running*/) {
    return input.report && input.report->odds
               ? std::optional(input.report->odds->chanceWithin(input.hits))
               : std::nullopt;
}

/// Until the user types a number, the hits that it takes on average.
Whole hitsAskedAbout(const View& view, const KillReport* kill) {
    const double expected =
        kill != nullptr && kill->odds ? std::round(kill->odds->expectedHits()) : 1;
    return whole(std::clamp<double>(view.oneHit.killWithin ? *view.oneHit.killWithin : expected, 1,
                                    Results::mostHitsAsked));
}

} // namespace

Results::Results(const Selection& selection, Workers& workers)
    : charts(
          workers, Priority::Main,
          [&selection] {
              const MatchupInput input = selection.input();
              return ChartsInput{input, selection.view().charts, {input}, {QString()}};
          },
          sweepCharts),
      remarks(
          workers, Priority::Detail, [&selection] { return selection.input(); }, remarksOn),
      fight(
          workers, Priority::Main, [&selection] { return selection.fightInput(); }, longFight),
      duel(
          workers, Priority::Detail,
          [&selection]() -> std::optional<DuelInput> {
              const std::optional<MatchupInput> input = selection.fightInput();
              return input && hasDuel(selection.game(), selection.resolved().matchup)
                         ? std::optional(DuelInput{*input, selection.view().potions})
                         : std::nullopt;
          },
          freshDuel),
      figures(
          workers, Priority::Main,
          [&selection] {
              const View::OneHit& hit = selection.view().oneHit;
              return FiguresInput{selection.hitInput(), hit.roll, hit.chances};
          },
          figuresOf),
      cast(
          workers, Priority::Detail, [&selection] { return selection.hitInput(); }, wholeCast),
      kill(
          workers, Priority::Detail,
          [this] { return cast.fresh() ? std::optional(cast.shared()) : std::nullopt; }, killBy),
      killChance(
          workers, Priority::Detail,
          [this, &selection] {
              const KillWithin input{kill.shared(), hitsAskedAbout(selection.view(), kill.value())};
              return kill.fresh() ? std::optional(input) : std::nullopt;
          },
          chanceWithin) {
    QObject::connect(&cast, &Computation::stateChanged, &kill, &Computation::update);
    QObject::connect(&kill, &Computation::stateChanged, &killChance, &Computation::update);
}

} // namespace yunque
