// The chance to kill within any number of hits.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace yunque {

class ChartCard;

class KillTab : public QWidget {
    Q_OBJECT

public:
    explicit KillTab(const Planner& planner);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void askChance();

    const Planner& m_planner;
    QSpinBox* m_hits;
    QLabel* m_chance;
    ChartCard* m_chart;
    bool m_hitsTyped = false;
    LatestJob m_job;
};

} // namespace yunque
