#include "app/widgets/advice/goal_bar.h"

#include "app/models/plan_choices.h"
#include "app/text/goal_text.h"
#include "app/text/strings.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

namespace yunque {

GoalBar::GoalBar(Selection& selection, const Advisor& advisor)
    : m_selection(selection), m_advisor(advisor), m_title(plainLabel()),
      m_lead(plainLabel({}, true)),
      m_answer(new ChoiceBox("answer", tr("Attack"), selection, [this] { return answers(); })),
      m_meaning(plainLabel({}, true)) {
    setProperty("card", true);
    setObjectName("headline");
    m_title->setFont(scaled(font(), 1.3, true));
    m_title->setProperty("accent", true);
    m_title->setMaximumWidth(ems(this, 30));
    m_lead->setMaximumWidth(ems(this, 18));
    m_meaning->setObjectName("goal_meaning");
    m_meaning->setWordWrap(true);

    QHBoxLayout* line =
        across({m_title, plainLabel(tr("Goal"), true),
                new ChoiceBox("goal", tr("Goal"), selection, [this] { return goals(); }),
                plainLabel(tr("against"), true),
                new ChoiceBox("advice_rival", tr("Rival"), selection, [this] { return rivals(); }),
                m_lead, m_answer, nullptr});
    line->insertSpacing(1, 12);
    setLayout(down({holding(line), m_meaning}));
    layout()->setSpacing(3);
    layout()->setContentsMargins(14, 7, 14, 7);

    connect(&selection, &Selection::changed, this, &GoalBar::follow);
    follow();
}

std::vector<Choice> GoalBar::goals() const {
    std::vector<Choice> choices;
    for (const Goal goal : m_advisor.goals()) {
        const auto pick = [this, goal] {
            return m_selection.changeView([&](View& view) { view.goal = idOf(goal); });
        };
        choices.push_back(
            {.text = GoalText::name(goal),
             .pick = pick,
             .tip = GoalText::meaning(m_selection.game(), goal, m_selection.isWholeFight()),
             .current = goal == m_advisor.goal()});
    }
    return choices;
}

std::vector<Choice> GoalBar::rivals() const {
    const Side side = opposite(m_selection.editedSide());
    const bool everyone = m_selection.view().everyone;
    const auto setEveryone = [this](bool on) {
        return m_selection.changeView([&](View& view) { view.everyone = on; });
    };

    std::vector<Choice> choices =
        characterChoices(m_selection.document(), everyone ? CharacterId() : m_selection.on(side).id,
                         [this, side, setEveryone](const CharacterId& id) {
                             m_selection.setCharacter(side, id);
                             return setEveryone(false);
                         });
    choices.insert(
        choices.begin(),
        {.text = tr("Everyone"),
         .pick = std::bind_front(setEveryone, true),
         .tip = tr("A typical rival of each kind, at your level. Their figures are assumed."),
         .current = everyone});
    return choices;
}

std::vector<Choice> GoalBar::answers() const {
    const Build& target = *m_selection.resolved().matchup.target.build;
    const std::string& answer =
        attackOf(m_selection.game(), target.character, m_selection.request().targetAttack).id;
    return attackChoices(m_selection.document(), target, answer, [this](const std::string& id) {
        return m_selection.changeView([&](View& view) { view.matchup.targetAttack = id; });
    });
}

QString GoalBar::meaning() const {
    QStringList sentences{
        GoalText::meaning(m_selection.game(), m_advisor.goal(), m_selection.isWholeFight())};
    const auto sayIfAssumed = [&](const Character& one) {
        if (one.assumed || !one.filledIn.empty()) {
            sentences << tr("Some figures of %1 are assumed.").arg(qs(one.name));
        }
    };
    sayIfAssumed(m_selection.edited());
    if (m_selection.view().everyone) {
        sentences
            << tr("Everyone is a typical rival of each kind at level %1, with assumed figures.")
                   .arg(m_selection.edited().level);
    } else {
        sayIfAssumed(m_selection.on(opposite(m_selection.editedSide())));
    }
    return sentences.join(' ');
}

void GoalBar::follow() {
    m_title->setText(tr("Advice for %1").arg(qs(m_selection.edited().name)));
    m_meaning->setText(meaning());
    m_lead->setText(tr("%1 uses").arg(qs(m_selection.on(Side::Target).name)));

    // The bar at the top has the attacker's attack; this has the target's, where the goal reads it.
    const bool attacks = m_selection.editedSide() == Side::Attacker;
    const bool read = !m_selection.isWholeFight() && !(attacks && m_selection.view().everyone) &&
                      m_advisor.goal() != (attacks ? Goal::Damage : Goal::Survival) &&
                      m_answer->count() > 1;
    m_lead->setVisible(read);
    m_answer->setVisible(read);
}

} // namespace yunque
