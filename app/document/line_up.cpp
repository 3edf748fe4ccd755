#include "app/document/line_up.h"

#include "core/model/find.h"

namespace yunque {

namespace {

LineUp::Outcome outcomeOf(const LineUp::Input& input, const Running<LineUp::Outcome>& running) {
    LineUp::Outcome outcome{input.matchup.resolve().matchup};
    std::vector<ResolvedMatchup> casts;
    std::vector<std::size_t> firstCasts;
    MatchupInput one = input.matchup;
    for (const View::ComboStep& step : input.steps) {
        one.request.attack = step.attack;
        firstCasts.push_back(casts.size());
        casts.insert(casts.end(), step.times, one.resolve());
    }
    if (!casts.empty()) {
        outcome.combo = comboOf(casts, running.cancelled);
    }
    for (std::size_t step = 0; step < firstCasts.size() && !running.cancelled(); ++step) {
        outcome.means.push_back(outcome.combo.casts.at(firstCasts[step]).mean);
    }
    return outcome;
}

} // namespace

LineUp::LineUp(Selection& selection, Workers& workers)
    : outcome(
          workers, Priority::Detail, [this] { return Input{m_selection.hitInput(), steps()}; },
          outcomeOf),
      m_selection(selection) {}

LineUp::Steps LineUp::steps() const {
    const Character& attacker = m_selection.on(Side::Attacker);
    Steps list = valueOr(m_selection.view().combos, attacker.id, Steps{{m_selection.hitAttack()}});
    std::erase_if(list, [&](const View::ComboStep& step) {
        return step.attack == rotationAttack ||
               !hasAttack(m_selection.game(), attacker, step.attack) || step.times < 1 ||
               step.times > mostTimes;
    });
    return list;
}

bool LineUp::change(const std::function<void(Steps&)>& edit) {
    Steps changed = steps();
    edit(changed);
    return m_selection.changeView(
        [&](View& view) { view.combos[m_selection.on(Side::Attacker).id] = changed; });
}

} // namespace yunque
