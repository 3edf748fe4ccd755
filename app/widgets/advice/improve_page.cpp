#include "app/widgets/advice/improve_page.h"

#include "app/widgets/advice/advice_tabs.h"
#include "app/widgets/advice/best_set_tab.h"
#include "app/widgets/advice/goal_bar.h"
#include "app/widgets/look/parts.h"

namespace yunque {

ImprovePage::ImprovePage(Selection& selection, Advisor& advisor, Optimizer& optimizer)
    : m_tabs(tabWidget("improve")) {
    addTab(m_tabs, AdviceTabs::bestBonus(selection, advisor), tr("Best bonus"),
           tr("Which bonus to look for next, and which of yours to reroll."));
    addTab(m_tabs, new BestSetTab(selection, advisor, optimizer), tr("Best set"),
           tr("The best sets among the items in your bag."));
    QVBoxLayout* layout = down({new GoalBar(selection, advisor), m_tabs});
    layout->setStretch(1, 1);
    setLayout(layout);
}

void ImprovePage::showTab(Tab tab) {
    m_tabs->setCurrentIndex(tab);
}

} // namespace yunque
