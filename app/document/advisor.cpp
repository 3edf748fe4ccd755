#include "app/document/advisor.h"

#include "core/edits/gear_edits.h"
#include "core/games/server_rules.h"

#include <QPointer>

namespace yunque {

namespace {

LineWorths worthOfLines(const GoalInput& input, const Running<LineWorths>& running) {
    return weighLines(input.objective(), input.own(), running.cancelled);
}

Weights worthOfOneMore(const GoalInput& input, const Running<Weights>& running) {
    return weigh(input.objective(), input.own(), running.cancelled);
}

std::vector<Advisor::Change> changesBy(const Advisor::Trial& trial,
                                       const Running<std::vector<Advisor::Change>>& /*running*/) {
    std::vector<Advisor::Change> changes;
    GoalInput input = trial.before;
    for (const Goal goal : goalsOf(rulesOf(input.matchup.plan).info())) {
        input.goal = goal;

        // Edge against a rival without HP is left out.
        if (const Result<Objective> objective = attempt([&] { return input.objective(); })) {
            changes.push_back(
                {goal, scoreOf(*objective, input.own()), scoreOf(*objective, trial.after)});
        }
    }
    return changes;
}

} // namespace

Objective GoalInput::objective() const {
    Plan plan = matchup.plan;
    std::vector<std::string> names;
    for (const Character& rival : otherRivals) {
        plan.characters.push_back(rival);
        names.push_back(rival.name);
    }
    return makeObjective(plan, matchup.request, goal, names);
}

Advisor::Advisor(const Selection& selection, Workers& workers)
    : lines(
          workers, Priority::Detail, [this] { return input(); }, worthOfLines),
      weights(
          workers, Priority::Detail, [this] { return input(); }, worthOfOneMore),
      preview(
          workers, Priority::Main, [this] { return m_trial; }, changesBy),
      m_selection(selection) {
    connect(&selection, &Selection::changed, this, [this] { setTrial({}); });
    preview.want(true);
}

Goal Advisor::goal() const {
    const GameInfo& game = m_selection.game();
    const bool defends = m_selection.editedSide() == Side::Target && game.playersFight;
    return attempt([&] { return goalNamed(game, m_selection.view().goal); })
        .value_or(defends ? Goal::Survival : Goal::Damage);
}

GoalInput Advisor::input() const {
    MatchupRequest request = m_selection.request();
    if (m_selection.editedSide() == Side::Target) {
        std::swap(request.attacker, request.target);
        std::swap(request.attack, request.targetAttack);
    }
    return {{m_selection.document().plan(), request}, goal()};
}

PreviewHandle Advisor::showPreview(const QString& title, const Document::Edit& edit) {
    Character changed = m_selection.edited();
    if (!attempt([&] { edit(changed); })) {
        return {};
    }
    setTrial(Trial{title, input(), dressedIn(changed)});
    return PreviewHandle([self = QPointer(this), number = ++m_trials] {
        if (self && self->m_trials == number) {
            self->setTrial({});
        }
    });
}

void Advisor::setTrial(std::optional<Trial> trial) {
    m_trial = std::move(trial);
    preview.update();
}

} // namespace yunque
