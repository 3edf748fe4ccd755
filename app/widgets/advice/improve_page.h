// All advice for the edited character, under the goal that it is measured by.
#pragma once

#include "app/document/optimizer.h"

#include "app/document/designer.h"
#include <QWidget>

class QTabWidget;

namespace yunque {

class ImprovePage : public QWidget {
    Q_OBJECT

public:
    enum Tab { BestBonus, BestSet, IdealSet, Rerolls, Options };

    ImprovePage(Selection& selection, Advisor& advisor, Optimizer& optimizer, Designer& designer);

    void showTab(Tab tab);

private:
    QTabWidget* m_tabs;
};

} // namespace yunque
