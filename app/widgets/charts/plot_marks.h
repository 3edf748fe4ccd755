// What is drawn over a chart's series: the cap, today's value and the readout.
#pragma once

#include "app/models/results/plot.h"

#include <QPainter>

namespace yunque {

class PlotMarks {
    Q_DECLARE_TR_FUNCTIONS(PlotMarks)

public:
    /// The height above the plot that one series' events take.
    static constexpr int laneHeight = 16;

    /// `area` is where the axes' `ranges` lie on the painter.
    PlotMarks(QPainter& painter, const Plot& plot, const QRectF& area, const QRectF& ranges)
        : m_painter(painter), m_plot(plot), m_area(area), m_ranges(ranges) {}

    void drawNotice(const QRectF& room) const;
    void drawFill() const;
    void drawLimit() const;
    void drawMilestones() const;
    void drawDots() const;
    void drawEvents() const;
    void drawKey() const;
    void drawReadout(qsizetype point, const QRectF& room) const;

private:
    QPointF position(double x, double y) const;

    QPainter& m_painter;
    const Plot& m_plot;
    QRectF m_area;
    QRectF m_ranges;
};

} // namespace yunque
