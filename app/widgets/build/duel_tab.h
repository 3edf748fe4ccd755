// A duel moment by moment, and the skills that each side uses in it.
#pragma once

#include "app/document/results.h"

#include <QWidget>

namespace yunque {

class ChartCard;

class DuelTab : public QWidget {
    Q_OBJECT

public:
    DuelTab(Selection& selection, Results& results);

private:
    void follow();

    const Selection& m_selection;
    const Results& m_results;
    ChartCard* m_hp;
    ChartCard* m_kills;
};

} // namespace yunque
