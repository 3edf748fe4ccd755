// The tabs under the headline: the charts, the fight, one hit and the totals.
#pragma once

#include "app/document/advisor.h"
#include "app/document/line_up.h"
#include "app/document/results.h"
#include "app/document/rival_reading.h"

#include "app/document/surveys.h"
#include <QTabWidget>

namespace yunque {

class ResultTabs : public QTabWidget {
    Q_OBJECT

public:
    enum Tab { Charts, Fight, OneHit, Totals, Attacks, Farming };
    enum FightTab { Duel, Combo, Kill };
    enum HitTab { Steps, Distribution, ReadRival };

    ResultTabs(Selection& selection, Results& results, LineUp& lineUp, RivalReading& reading,
               Advisor& advisor, Surveys& surveys);

private:
    QWidget* makeChartsTab(Advisor& advisor);
    QWidget* makeFightTab(LineUp& lineUp);
    QWidget* makeHitTab(RivalReading& reading);
    QWidget* makeDistributionTab();

    /// Chooses the attack for what needs a single one. A whole fight stays selected.
    QWidget* attackBox(const QString& objectName);

    Selection& m_selection;
    Results& m_results;
    PreviewHandle m_tried;
};

} // namespace yunque
