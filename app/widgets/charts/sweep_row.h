// The row of sweep charts, each with a picker for its stat.
#pragma once

#include "app/document/chart_sweeps.h"
#include "app/document/selection.h"
#include "app/models/row.h"

#include <QWidget>

class QPushButton;

namespace yunque {

class ChartCard;

class SweepRow : public QWidget {
    Q_OBJECT

public:
    SweepRow(Selection& selection, ChartSweeps& sweeps);

private:
    struct Slot {
        QPushButton* picker;
        ChartCard* card;
    };

    void addChart();
    void showCharts();
    void pickStat(int number);
    std::vector<Choice> statChoices(int place) const;
    static QString whose(Side side);
    void showCaption(ChartCard* card, const Charts::Chart& chart) const;

    Selection& m_selection;
    const ChartSweeps& m_sweeps;
    std::vector<Slot> m_slots;
};

} // namespace yunque
