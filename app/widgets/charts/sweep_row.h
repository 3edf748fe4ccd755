// The three sweep charts, each with a picker for its stat.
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
    enum class Arrangement {
        Even,
        OneLarge, ///< with the others small beside it; a click on one makes it the large one
    };

    SweepRow(Selection& selection, ChartSweeps& sweeps, Arrangement arrangement);

Q_SIGNALS:
    /// A dot is being dragged to this value of the stat, or has been let go.
    void tried(yunque::StatRef stat, std::optional<double> value);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Slot {
        QPushButton* picker;
        ChartCard* card;
    };

    ChartCard* addChart();
    void followLargeChart();

    /// On a short screen, one small chart that can be read is better than two that cannot.
    void keepWhatFits();

    void showCharts();
    void tryPoint(int place, qsizetype point);
    void pickStat(int number);
    std::vector<Choice> statChoices(int place) const;
    static QString whose(const Matchup& matchup, Side side);
    void showCaption(ChartCard* card, const Charts::Chart& chart) const;

    Selection& m_selection;
    const ChartSweeps& m_sweeps;
    std::vector<Slot> m_slots;
    const ChartCard* m_large = nullptr;
};

} // namespace yunque
