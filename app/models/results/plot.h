// What a chart shows, as plain values: columns of figures over one x axis.
#pragma once

#include "app/document/chart_sweeps.h"
#include "app/text/glossary.h"
#include "core/analysis/combo.h"
#include "core/analysis/hit_report.h"

#include <QList>

namespace yunque {

struct Plot {
    struct Column {
        enum class Shape {
            Line,
            Steps,   ///< a line that holds each value until the next
            BandLow, ///< the next column is its BandHigh
            BandHigh,
            Bars, ///< stacked on the bars before
        };

        Shape shape = Shape::Line;
        QString name;
        QList<double> y;
        std::optional<double> dotAt; ///< the x of today's value
    };

    /// Something that happens at an x, marked in its series' lane above the lines.
    struct Event {
        double at = 0;
        int series = 0;
        QString mark;
        QString text;
    };

    QString title;
    QString subtitle;
    QString xName;
    QString yName;
    bool xPercent = false;
    bool yPercent = false;
    int xDecimals = 0;
    double yTop = 0;      ///< the axis reaches at least this
    bool triable = false; ///< its one dot may be dragged
    bool keyed = false;   ///< its lines are named inside it
    QList<double> x;      ///< ascending; for bars, where each starts
    double barWidth = 0;
    QList<Column> columns;
    std::optional<double> limit;
    QString limitName;
    bool deadPastLimit = false;
    bool filled = false; ///< under its first line
    std::vector<Milestone> milestones;
    std::vector<Event> events;
    QString notice; ///< shown in the place of the figures, when there are none

    QString xText(qsizetype point) const;
    QString yText(double value) const;
    qsizetype nearestPoint(double at) const;

    /// With the separator and decimal mark that a spreadsheet expects in the user's locale.
    QByteArray csv() const;
};

class Plots {
    Q_DECLARE_TR_FUNCTIONS(Plots)

public:
    /// What the chart varies.
    static QString axisName(const GameInfo& game, const Glossary& words, const ChartInfo& chart);

    /// A single line of one attack gets the band of landed hits behind it.
    static Plot sweep(const GameInfo& game, const Glossary& words, const Charts::Chart& chart,
                      const QStringList& names, const Matchup& basis);

    static Plot distribution(const Glossary& words, const Hit& hit);
    /// What kills and what does not are told apart.
    static Plot combo(const Glossary& words, const Combo& combo);

    /// Its dot is at `hits`, if the curve has that point.
    static Plot kill(const KillReport& report, Whole hits);
};

} // namespace yunque
