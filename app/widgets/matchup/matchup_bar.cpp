#include "app/widgets/matchup/matchup_bar.h"

#include "app/models/plan_choices.h"
#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/matchup/set_box.h"
#include "app/widgets/matchup/situation_button.h"

namespace yunque {

MatchupBar::MatchupBar(Planner& planner)
    : m_planner(planner), m_attacker(comboBox("attacker", tr("Attacker"))),
      m_attack(comboBox("attack", tr("Attack"))), m_target(comboBox("target", tr("Target"))),
      m_variant(comboBox("variant", tr("Formula"))),
      m_rules(textButton("own_rules", "pencil", tr("Own rules"))) {
    m_rules->setProperty("active", true);
    m_rules->setToolTip(tr("This plan has a server's own rules. Click to see them."));
    connect(m_rules, &QToolButton::clicked, this, &MatchupBar::rulesRequested);

    Selection& selection = planner.selection;

    QToolButton* swap = iconButton("swap", tr("Swap sides"));
    swap->setObjectName("swap");
    swap->setProperty("framed", true);

    setLayout(
        across({m_attacker, new SetBox(planner, Side::Attacker), plainLabel(tr("uses"), true),
                m_attack, plainLabel(tr("on"), true), m_target, new SetBox(planner, Side::Target),
                swap, nullptr, m_rules, m_variant, new SituationButton(planner)}));
    layout()->setContentsMargins(0, 0, 0, 6);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(swap, &QToolButton::clicked, &selection, &Selection::swapSides);
    connect(m_attacker, &QComboBox::activated, this,
            [&selection](int index) { selection.setCharacter(Side::Attacker, index); });
    connect(m_target, &QComboBox::activated, this,
            [&selection](int index) { selection.setCharacter(Side::Target, index); });
    connect(m_attack, &QComboBox::activated, this, [this, &selection] {
        selection.setAttack(m_attack->currentData().toString().toStdString());
    });
    connect(m_variant, &QComboBox::activated, this, [this] {
        m_planner.document.switchRuleSet(m_variant->currentData().toString().toStdString());
    });
    connect(&selection, &Selection::changed, this, &MatchupBar::follow);
    follow();
}

void MatchupBar::follow() {
    const Selection& selection = m_planner.selection;

    const std::vector<Choice> characters = characterChoices(m_planner);
    showChoices(m_attacker, characters, qs(selection.request().attacker));
    showChoices(m_target, characters, qs(selection.request().target));

    const Matchup& matchup = selection.resolved().matchup;
    showChoices(m_attack, attackChoices(m_planner, *matchup.attacker.build, matchup.attack),
                qs(matchup.attack));
    m_attack->setToolTip(plainTip(m_planner.words().tip("attack", matchup.attack)));

    std::vector<Choice> variants;
    for (const std::string& id : variantsOf(m_planner.game().id)) {
        variants.push_back({.id = qs(id),
                            .text = m_planner.words().name("variant", id),
                            .tip = m_planner.words().tip("variant", id)});
    }
    showChoices(m_variant, variants, qs(m_planner.game().id));
    m_variant->setToolTip(plainTip(m_planner.words().tip("variant", m_planner.game().id)));
    m_variant->setHidden(variants.size() < 2);
    m_rules->setHidden(m_planner.document.plan().serverRules.empty());
}

} // namespace yunque
