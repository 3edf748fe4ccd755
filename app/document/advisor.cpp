#include "app/document/advisor.h"

#include "core/edits/gear_edits.h"
#include "core/edits/typical.h"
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
    const RuleSet& rules = rulesOf(matchup.plan);
    std::vector<Character> rivals = otherRivals;
    rivals.insert(rivals.begin(), matchup.plan.characters.back());
    return makeObjective(rules, own(), everyone ? Typical(rules).rivals(own().level) : rivals,
                         matchup.request, goal);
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
    const auto hasHp = [&](Side side) {
        return hpOf(game, m_selection.resolved().matchup.fighter(side)) > 0;
    };
    const Side own = m_selection.editedSide();
    const bool edge =
        game.playersFight && hasHp(own) && (m_selection.view().everyone || hasHp(opposite(own)));
    return attempt([&] { return goalNamed(game, m_selection.view().goal); })
        .value_or(edge      ? Goal::Edge
                  : defends ? Goal::Survival
                            : Goal::Damage);
}

GoalInput Advisor::input() const {
    MatchupRequest request = m_selection.request();
    if (m_selection.editedSide() == Side::Target) {
        std::swap(request.attacker, request.target);
        std::swap(request.attack, request.targetAttack);
    }
    const bool everyone = m_selection.view().everyone;
    if (m_selection.isWholeFight()) {
        request.attack = rotationAttack;
    }
    if (m_selection.isWholeFight() || everyone) {
        request.targetAttack.clear();
    }
    return {{m_selection.document().plan(), request}, goal(), everyone};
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
