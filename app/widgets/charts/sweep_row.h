// The row of sweep charts, each with a picker for its stat.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QComboBox;

namespace yunque {

class ChartCard;

class SweepRow : public QWidget {
    Q_OBJECT

public:
    SweepRow(Planner& planner, const ChartSweeps& sweeps);

private:
    struct Slot {
        QComboBox* picker;
        ChartCard* card;
    };

    void addChart();
    void showCharts();
    void fillPicker(QComboBox* picker, StatRef current) const;
    void showCaption(ChartCard* card, const ChartSweeps::Chart& chart) const;

    Planner& m_planner;
    const ChartSweeps& m_sweeps;
    std::vector<Slot> m_slots;
};

} // namespace yunque
