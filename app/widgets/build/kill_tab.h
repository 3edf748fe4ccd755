// The chance to kill within any number of hits.
#pragma once

#include "app/document/results.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace yunque {

class ChartCard;

class KillTab : public QWidget {
    Q_OBJECT

public:
    KillTab(Selection& selection, Results& results);

private:
    void follow();

    Selection& m_selection;
    const Results& m_results;
    QSpinBox* m_hits;
    QLabel* m_chance;
    ChartCard* m_chart;
};

} // namespace yunque
