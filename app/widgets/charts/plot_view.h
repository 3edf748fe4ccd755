// Draws a Plot. This folder is the only code that knows Qt Charts, which Qt has deprecated.
#pragma once

#include "app/models/results/plot.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace yunque {

class PlotView : public QChartView {
    Q_OBJECT

public:
    /// A large one also has a title, axis names and a legend, so that it can stand alone.
    explicit PlotView(bool large);

    void setPlot(Plot plot);

    /// Names the axes, and ticks them more finely, for one that has the room.
    void setRoomy(bool roomy);

Q_SIGNALS:
    void clicked();

    /// The dot is being dragged, and is at this point; −1 once it is let go.
    void dragged(qsizetype point);

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mouseMoveEvent(QMouseEvent* event) override;

    // QChartView's own handlers crash when no item is under the pointer.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QValueAxis* addAxis(Qt::Alignment side);
    void makeSeries();
    void addSeries(QAbstractSeries* series, const QString& name);
    void fillSeries();
    void fitAxes();
    void point(qsizetype index);
    bool isDraggable() const;

    bool m_large;
    bool m_roomy;
    Plot m_plot;
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    QList<QLineSeries*> m_curves; ///< one for each column
    qsizetype m_pointed = -1;
    std::optional<double> m_dotHome; ///< where the dot goes back to, while it is dragged
};

} // namespace yunque
