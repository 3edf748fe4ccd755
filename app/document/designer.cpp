#include "app/document/designer.h"

#include "core/model/find.h"

namespace yunque {

namespace {

Designer::IdealInput idealInput(const Selection& selection, const Advisor& advisor) {
    Designer::IdealInput input{advisor.input(), selection.view().ideal};
    const GameInfo& game = selection.game();
    std::erase_if(input.options.atLeast,
                  [&](const auto& least) { return !game.findStat(least.first); });
    std::erase_if(input.options.lockedSlots, [&](const std::string& slot) {
        return findBy(game.slots, &SlotInfo::id, slot) == nullptr;
    });
    return input;
}

Designer::Ideal idealOf(const Designer::IdealInput& input,
                        const Running<Designer::Ideal>& running) {
    const IdealRequest request{input.goal.own(), {}, input.goal.objective(), input.options};
    Designer::Ideal ideal;
    const auto take = [&](const IdealSet& soFar) {
        if (soFar.wearer && soFar.wearer != ideal.set.wearer) {
            ideal.steps =
                nextSteps(request.objective, request.character, *soFar.wearer, running.cancelled);
        }
        ideal.set = soFar;
    };

    // The steps take a while, so a long search gets them only now and then.
    int reports = 0;
    take(findIdealSet(request, running.cancelled, [&](const IdealSet& soFar) {
        running.progress = soFar.progress;
        if (reports++ % 10 == 0) {
            take(soFar);
            running.report(ideal);
        }
    }));
    return ideal;
}

std::vector<RerollOdds> rerollsOf(const Designer::RerollInput& input,
                                  const Running<std::vector<RerollOdds>>& running) {
    return rerollOddsOfAll({input.goal.objective(), input.goal.own(), input.action},
                           running.cancelled, [&](const std::vector<RerollOdds>& soFar) {
                               running.progress = static_cast<double>(std::ranges::count_if(
                                                      soFar, &RerollOdds::settled)) /
                                                  static_cast<double>(soFar.size());
                               running.report(soFar);
                           });
}

Spread spreadOf(const GoalInput& input, const Running<Spread>& running) {
    return bestSpread(input.objective(), input.own(), running.cancelled);
}

std::vector<OptionTrial> trialsOf(const GoalInput& input,
                                  const Running<std::vector<OptionTrial>>& running) {
    return tryOptions(input.objective(), input.own(), running.cancelled);
}

} // namespace

Designer::Designer(const Selection& selection, const Advisor& advisor, Workers& workers)
    : ideal(
          workers, Priority::Detail,
          [&selection, &advisor] { return idealInput(selection, advisor); }, idealOf),
      rerolls(
          workers, Priority::Detail,
          [&selection, &advisor] { return RerollInput{advisor.input(), actionIn(selection)}; },
          rerollsOf),
      spread(
          workers, Priority::Detail,
          [&selection, &advisor] {
              return selection.game().mostPoints > 0 ? std::optional(advisor.input())
                                                     : std::nullopt;
          },
          spreadOf),
      options(workers, Priority::Detail, [&advisor] { return advisor.input(); }, trialsOf) {}

std::string Designer::actionIn(const Selection& selection) {
    const std::string& chosen = selection.view().reroll.action;
    return selection.game().rolls.actions.contains(chosen) ? chosen : usualChange;
}

} // namespace yunque
