// All advice for the edited character, under the goal that it is measured by.
#pragma once

#include "app/document/optimizer.h"

#include <QWidget>

class QTabWidget;

namespace yunque {

class ImprovePage : public QWidget {
    Q_OBJECT

public:
    enum Tab { BestBonus, BestSet };

    ImprovePage(Selection& selection, Advisor& advisor, Optimizer& optimizer);

    void showTab(Tab tab);

private:
    QTabWidget* m_tabs;
};

} // namespace yunque
