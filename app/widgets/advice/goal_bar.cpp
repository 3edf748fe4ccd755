#include "app/widgets/advice/goal_bar.h"

#include "app/models/plan_choices.h"
#include "app/text/goal_text.h"
#include "app/text/strings.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/parts.h"

namespace yunque {

GoalBar::GoalBar(Selection& selection, const Advisor& advisor, const QString& name)
    : m_selection(selection), m_advisor(advisor), m_goal(new ChoiceBox(name + "_goal", tr("Goal"))),
      m_lead(plainLabel({}, true)), m_answer(new ChoiceBox(name + "_answer", tr("Attack"))),
      m_meaning(plainLabel({}, true)) {
    m_meaning->setWordWrap(true);
    m_lead->setMaximumWidth(ems(this, 18));
    QVBoxLayout* layout =
        down({holding(across({plainLabel(tr("Goal"), true), m_goal, m_lead, m_answer, nullptr})),
              m_meaning});
    layout->setSpacing(3);
    layout->setContentsMargins(6, 0, 0, 0);
    setLayout(layout);

    connect(&selection, &Selection::changed, this, &GoalBar::follow);
}

void GoalBar::showEvent(QShowEvent* /*event*/) {
    follow();
}

void GoalBar::follow() {
    if (!isVisible()) {
        return;
    }
    const GameInfo& game = m_selection.game();
    const Goal goal = m_advisor.goal();
    std::vector<Choice> goals;
    for (const Goal one : goalsOf(game)) {
        const auto pick = [this, one] {
            return m_selection.changeView([&](View& view) { view.goal = idOf(one); });
        };
        goals.push_back({.text = GoalText::name(one), .pick = pick, .current = one == goal});
    }
    m_goal->setChoices(goals);
    m_meaning->setText(GoalText::meaning(goal));

    // The bar at the top has the attacker's attack; this has the target's, where the goal reads it.
    const Build& target = *m_selection.resolved().matchup.target.build;
    const std::string answer =
        attackOf(game, target.character, m_selection.request().targetAttack).id;
    const std::vector<Choice> attacks =
        attackChoices(m_selection.document(), target, answer, [this](const std::string& id) {
            return m_selection.changeView([&](View& view) { view.matchup.targetAttack = id; });
        });
    m_answer->setChoices(attacks);
    m_lead->setText(tr("%1 uses").arg(qs(target.character.name)));

    const bool read =
        goal != (m_selection.editedSide() == Side::Attacker ? Goal::Damage : Goal::Survival) &&
        attacks.size() > 1;
    m_lead->setVisible(read);
    m_answer->setVisible(read);
}

} // namespace yunque
