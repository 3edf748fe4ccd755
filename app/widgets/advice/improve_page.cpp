#include "app/widgets/advice/improve_page.h"

#include "app/widgets/advice/advice_tabs.h"
#include "app/widgets/advice/best_set_tab.h"
#include "app/widgets/advice/design_tabs.h"
#include "app/widgets/advice/goal_bar.h"
#include "app/widgets/look/parts.h"

namespace yunque {

ImprovePage::ImprovePage(Selection& selection, Advisor& advisor, Optimizer& optimizer,
                         Designer& designer)
    : m_tabs(tabWidget("improve")) {
    addTab(m_tabs, AdviceTabs::bestBonus(selection, advisor, designer), tr("Best bonus"),
           tr("Which bonus to look for next, and which of yours to reroll."));
    addTab(m_tabs, new BestSetTab(selection, advisor, optimizer), tr("Best set"),
           tr("The best sets among the items in your bag."));
    addTab(m_tabs, DesignTabs::ideal(selection, designer), tr("Ideal set"),
           tr("The best bonuses that your pieces could have, and the next steps towards them."));
    addTab(m_tabs, DesignTabs::rerolls(selection, designer), tr("Rerolls"),
           tr("The odds that changing a piece's bonuses makes it better."));
    addTab(m_tabs, DesignTabs::options(selection, designer), tr("Options"),
           tr("Reflect, reduction and rate, side by side on your pieces."));

    const auto fitGame = [this, &selection] {
        offerTab(m_tabs, Rerolls, !selection.game().rolls.actions.empty());
        offerTab(m_tabs, Options, !selection.game().rivalOptions.empty());
    };
    connect(&selection.document(), &Document::wasReset, this, fitGame);
    fitGame();

    QVBoxLayout* layout = down({new GoalBar(selection, advisor), m_tabs});
    layout->setStretch(1, 1);
    QWidget* advice = holding(layout);
    QLabel* none =
        plainLabel(tr("A monster has no gear to improve. Choose one of your characters."), true);
    none->setObjectName("no_advice");
    none->setAlignment(Qt::AlignCenter);
    none->setWordWrap(true);
    setLayout(down({advice, none}));

    const auto fitCharacter = [=, &selection] {
        const bool monster = isMonster(selection.game(), selection.edited());
        advice->setHidden(monster);
        none->setHidden(!monster);
    };
    connect(&selection, &Selection::changed, this, fitCharacter);
    fitCharacter();
}

void ImprovePage::showTab(Tab tab) {
    m_tabs->setCurrentIndex(tab);
}

} // namespace yunque
