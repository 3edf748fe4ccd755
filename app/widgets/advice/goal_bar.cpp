#include "app/widgets/advice/goal_bar.h"

#include "app/models/plan_choices.h"
#include "app/text/goal_text.h"
#include "app/text/strings.h"
#include "app/widgets/look/parts.h"

namespace yunque {

GoalBar::GoalBar(Planner& planner, const QString& name)
    : m_planner(planner), m_goal(comboBox(name + "_goal", tr("Goal"))),
      m_lead(plainLabel({}, true)), m_answer(comboBox(name + "_answer", tr("Attack"))),
      m_meaning(plainLabel({}, true)) {
    m_meaning->setWordWrap(true);
    m_lead->setMaximumWidth(ems(this, 18));
    QVBoxLayout* layout =
        down({holding(across({plainLabel(tr("Goal"), true), m_goal, m_lead, m_answer, nullptr})),
              m_meaning});
    layout->setSpacing(3);
    layout->setContentsMargins(6, 0, 0, 0);
    setLayout(layout);

    connect(m_goal, &QComboBox::activated, this,
            [this](int index) { m_planner.advisor.setGoal(goalsOf(m_planner.game()).at(index)); });
    connect(m_answer, &QComboBox::activated, this, [this] {
        m_planner.advisor.setAnswer(m_answer->currentData().toString().toStdString());
    });
    connect(&planner.advisor, &Advisor::questionChanged, this, &GoalBar::follow);
}

void GoalBar::showEvent(QShowEvent* /*event*/) {
    follow();
}

void GoalBar::follow() {
    if (!isVisible()) {
        return;
    }
    const GameInfo& game = m_planner.game();
    const Goal goal = m_planner.advisor.goal();
    std::vector<Choice> goals;
    for (const Goal one : goalsOf(game)) {
        goals.push_back({qs(idOf(one)), GoalText::name(one)});
    }
    showChoices(m_goal, goals, qs(idOf(goal)));
    m_meaning->setText(GoalText::meaning(goal));

    // The bar at the top has the attacker's attack; this has the target's, where the goal reads it.
    const Build& target = *m_planner.selection.resolved().matchup.target.build;
    const std::string answer = attackOf(game, target.character, m_planner.advisor.answer()).id;
    const std::vector<Choice> attacks = attackChoices(m_planner, target, answer);
    showChoices(m_answer, attacks, qs(answer));
    m_lead->setText(tr("%1 uses").arg(qs(target.character.name)));

    const bool read =
        goal !=
            (m_planner.selection.editedSide() == Side::Attacker ? Goal::Damage : Goal::Survival) &&
        attacks.size() > 1;
    m_lead->setVisible(read);
    m_answer->setVisible(read);
}

} // namespace yunque
