#include "app/widgets/matchup/matchup_bar.h"

#include "app/models/plan_choices.h"
#include "app/text/fight_text.h"
#include "app/text/strings.h"
#include "app/widgets/build/survey_tabs.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/matchup/situation_button.h"

namespace yunque {

MatchupBar::MatchupBar(Selection& selection, Surveys& surveys) : m_selection(selection) {
    QToolButton* rules = textButton("own_rules", "pencil", tr("Own rules"));
    rules->setProperty("active", true);
    rules->setToolTip(tr("This plan has a server's own rules. Click to see them."));
    connect(rules, &QToolButton::clicked, this, &MatchupBar::rulesRequested);
    m_rules = rules;

    QToolButton* monster = iconButton("search", tr("Find a monster, a stone or a boss"));
    monster->setObjectName("find_monster");
    monster->setProperty("framed", true);
    connect(monster, &QToolButton::clicked, this, [this, &surveys] {
        SurveyTabs::findMonster(this, m_selection, surveys,
                                std::bind_front(&Surveys::face, &surveys));
    });
    m_monster = monster;

    QToolButton* swap = iconButton("swap", tr("Swap sides"));
    swap->setObjectName("swap");
    swap->setProperty("framed", true);
    connect(swap, &QToolButton::clicked, &selection, &Selection::swapSides);

    setLayout(
        across({characterBox(Side::Attacker), setBox(Side::Attacker), attackBox(),
                plainLabel(tr("against"), true), characterBox(Side::Target), setBox(Side::Target),
                monster, swap, nullptr, rules, variantBox(), new SituationButton(selection)}));
    layout()->setContentsMargins(0, 0, 0, 6);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(&selection, &Selection::changed, this, &MatchupBar::follow);
    follow();
}

QWidget* MatchupBar::characterBox(Side side) {
    const auto choose = [this, side](const CharacterId& id) {
        m_selection.setCharacter(side, id);
        return true;
    };
    return new ChoiceBox(
        qs(idOf(side)), side == Side::Attacker ? tr("Attacker") : tr("Target"), m_selection,
        [this, side, choose] {
            std::vector<Choice> choices =
                characterChoices(m_selection.document(), m_selection.on(side).id, choose);
            if (side == Side::Target && !m_selection.game().monsters.empty()) {
                const auto find = [this] {
                    m_selection.changeView([](View& /*view*/) {}); // the box shows the target again
                    return QMetaObject::invokeMethod(m_monster, "click", Qt::QueuedConnection);
                };
                choices.push_back({.text = tr("A monster…"), .pick = find});
            }
            return choices;
        });
}

QWidget* MatchupBar::setBox(Side side) {
    return m_optional.emplaceBack(
        new ChoiceBox(qs(idOf(side)) + "_set", tr("Gear set"), m_selection, [this, side] {
            return setChoices(m_selection.document(), m_selection.on(side));
        }));
}

QWidget* MatchupBar::attackBox() {
    const auto choose = [this](const std::string& id) {
        return m_selection.changeView([&](View& view) { view.matchup.attack = id; });
    };
    return new ChoiceBox("attack", tr("Attack"), m_selection, [this, choose] {
        const Matchup& matchup = m_selection.resolved().matchup;
        std::vector<Choice> choices =
            attackChoices(m_selection.document(), *matchup.attacker.build, matchup.attack, choose);
        if (m_selection.game().wholeFights) {
            choices.insert(choices.begin(), {.text = FightText::wholeFight(),
                                             .pick = std::bind_front(choose, rotationAttack),
                                             .tip = FightText::wholeFightTip(m_selection.game()),
                                             .current = matchup.isWholeFight()});
        }
        return choices;
    });
}

QWidget* MatchupBar::variantBox() {
    return m_optional.emplaceBack(new ChoiceBox("variant", tr("Formula"), m_selection, [this] {
        std::vector<Choice> variants;
        for (const std::string& id : variantsOf(m_selection.game().id)) {
            variants.push_back(
                {.text = m_selection.words().name("variant", id),
                 .pick = [this, id] { return m_selection.document().switchRuleSet(id); },
                 .tip = m_selection.words().tip("variant", id),
                 .current = id == m_selection.game().id});
        }
        return variants;
    }));
}

void MatchupBar::follow() {
    for (ChoiceBox* box : m_optional) {
        box->setHidden(box->count() < 2);
    }
    m_monster->setHidden(m_selection.game().monsters.empty());
    m_rules->setHidden(m_selection.document().plan().serverRules.empty());
}

} // namespace yunque
