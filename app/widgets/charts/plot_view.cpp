#include "app/widgets/charts/plot_view.h"

#include "app/widgets/charts/plot_marks.h"
#include "app/widgets/look/theme.h"

#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QLocale>
#include <QValueAxis>

#include <cmath>

namespace yunque {
namespace {

using Mark = Plot::Column::Shape;

bool sameSeries(const Plot& left, const Plot& right) {
    return std::ranges::equal(left.columns, right.columns, [](const auto& one, const auto& other) {
        return one.shape == other.shape && one.name == other.name;
    });
}

/// Lines differ in their dashes too, so that they read without colour.
QPen linePen(qsizetype number) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {theme().series(number), 2.2, dashes.at(number % std::ssize(dashes)), Qt::RoundCap,
            Qt::RoundJoin};
}

/// In Spain's locale Qt 6.4 writes a million as 1000.000. German has the same signs, and no fault.
QLocale localeUpTo(double largest) {
    return largest >= 1e6 && QLocale().toString(1'000'000) == u"1000.000" ? QLocale(QLocale::German)
                                                                          : QLocale();
}

void setTicks(QValueAxis* axis, double low, double high, double step, bool percent) {
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step))));
    const QString format = "%." + QString::number(decimals) + (percent ? "f%" : "f");

    // Qt Charts lays ticks out at each call, and a small step over a wide range would be millions.
    if (step > axis->tickInterval()) {
        axis->setTickInterval(step);
    }
    axis->setRange(low, high);
    if (step < axis->tickInterval()) {
        axis->setTickInterval(step);
    }
    if (format != axis->labelFormat()) {
        axis->setLabelFormat(format);
    }
}

} // namespace

PlotView::PlotView(bool large)
    : m_large(large), m_roomy(large), m_xAxis(addAxis(Qt::AlignBottom)),
      m_yAxis(addAxis(Qt::AlignLeft)) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setBackgroundBrush(theme().card);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(110, 80);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    chart()->layout()->setContentsMargins(0, 0, 0, 0);

    chart()->setBackgroundVisible(false);
    chart()->setLocalizeNumbers(true);
    chart()->setTitleFont(scaled(font(), 1.15));
    chart()->setTitleBrush(theme().text);
    chart()->legend()->setVisible(large);
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->setLabelColor(theme().text);
}

void PlotView::setPlot(Plot plot) {
    const bool keepSeries = sameSeries(plot, m_plot);
    m_plot = std::move(plot);
    m_dotHome.reset();
    m_pointed = std::min(m_pointed, m_plot.x.size() - 1);
    setAccessibleName(m_plot.title);

    const QMargins margins =
        (m_large ? QMargins(12, 12, 20, 8) : QMargins(0, 11, 2, 0)) +
        QMargins(0, m_plot.events.empty() ? 0 : 2 * PlotMarks::laneHeight - 10, 0, 0);
    if (margins != chart()->margins()) {
        chart()->setMargins(margins);
    }
    if (!keepSeries) {
        makeSeries();
    }
    chart()->setVisible(!m_plot.x.isEmpty());
    if (!m_plot.x.isEmpty()) {
        fitAxes();
        if (const QLocale locale = localeUpTo(std::max(m_xAxis->max(), m_yAxis->max()));
            locale != chart()->locale()) {
            chart()->setLocale(locale);
        }
        fillSeries();
    }
    viewport()->setCursor(isDraggable() ? Qt::SizeHorCursor : Qt::ArrowCursor);
    if (m_large) {
        chart()->setTitle("<center><b>" + m_plot.title.toHtmlEscaped() + "</b><br>" +
                          m_plot.subtitle.toHtmlEscaped() + "</center>");
    }
    m_xAxis->setTitleText(m_roomy ? m_plot.xName.toHtmlEscaped() : QString());
    m_yAxis->setTitleText(m_roomy ? m_plot.yName.toHtmlEscaped() : QString());
    scene()->update(); // the marks may have moved even if no series has
}

void PlotView::setRoomy(bool roomy) {
    m_roomy = roomy;
    setPlot(m_plot);
}

void PlotView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const PlotMarks marks(
        *painter, m_plot, chart()->plotArea(),
        QRectF(QPointF(m_xAxis->min(), 0), QPointF(m_xAxis->max(), m_yAxis->max())));
    painter->setFont(scaled(font(), m_large ? 1 : 0.9));
    if (m_plot.x.isEmpty()) {
        marks.drawNotice(sceneRect());
        return;
    }
    if (m_plot.filled) {
        marks.drawFill();
    }
    marks.drawLimit();
    marks.drawMilestones();
    marks.drawDots();
    marks.drawEvents();
    if (!m_large && (m_plot.keyed || (m_roomy && m_plot.triable))) {
        marks.drawKey();
    }
    if (m_pointed >= 0) {
        marks.drawReadout(m_pointed, sceneRect());
    }
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (isDraggable() && event->button() == Qt::LeftButton && !m_dotHome) {
        m_dotHome = m_plot.columns.back().dotAt;
        m_pointed = -1;
        mouseMoveEvent(event);
    }
}

void PlotView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (m_dotHome) {
        m_plot.columns.back().dotAt = std::exchange(m_dotHome, std::nullopt);
        viewport()->update();
    }
    Q_EMIT dragged(-1);
    Q_EMIT clicked();
}

bool PlotView::isDraggable() const {
    return m_roomy && !m_large && m_plot.triable && !m_plot.x.isEmpty();
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_plot.x.isEmpty()) {
        const QRectF area = chart()->plotArea();
        const double share = (event->position().x() - area.left()) / area.width();
        point(m_plot.nearestPoint(std::lerp(m_xAxis->min(), m_xAxis->max(), share)));
    }
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    if (m_plot.x.isEmpty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        event->ignore();
        return;
    }
    const qsizetype step = event->key() == Qt::Key_Right ? 1 : -1;
    point(std::clamp<qsizetype>(m_pointed + step, 0, m_plot.x.size() - 1));
}

void PlotView::leaveEvent(QEvent* /*event*/) {
    point(-1);
}

void PlotView::focusOutEvent(QFocusEvent* /*event*/) {
    point(-1);
}

QValueAxis* PlotView::addAxis(Qt::Alignment side) {
    auto* axis = new QValueAxis;
    axis->setTickInterval(1);
    axis->setTickType(QValueAxis::TicksDynamic);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(scaled(font(), m_large ? 1 : 0.85));
    axis->setLabelsColor(theme().muted);
    axis->setTitleFont(font());
    axis->setTitleBrush(theme().muted);
    axis->setLineVisible(false);
    axis->setGridLineColor(theme().line);
    axis->setGridLineVisible(side == Qt::AlignLeft);
    chart()->addAxis(axis, side);
    return axis;
}

void PlotView::makeSeries() {
    chart()->removeAllSeries();
    m_curves.clear();

    qsizetype number = 0;
    for (const Plot::Column& column : m_plot.columns) {
        auto* curve = new QLineSeries;
        if (column.shape == Mark::Line || column.shape == Mark::Steps) {
            addSeries(curve, column.name);
            curve->setPen(linePen(number++));
        } else if (column.shape != Mark::BandLow) {
            const bool band = column.shape == Mark::BandHigh;
            auto* area = new QAreaSeries(curve, m_curves.value(m_curves.size() - 1));
            curve->setParent(area);
            if (band) {
                m_curves.back()->setParent(area);
            }
            addSeries(area, band ? tr("Hits that land") : column.name);

            QColor color = theme().series(band ? 0 : number++);
            color.setAlphaF(band ? 0.16F : 1);
            area->setPen(Qt::NoPen);
            area->setBrush(color);
        }
        m_curves << curve;
    }
}

void PlotView::addSeries(QAbstractSeries* series, const QString& name) {
    series->setName(name.toHtmlEscaped());
    chart()->addSeries(series);
    series->attachAxis(m_xAxis);
    series->attachAxis(m_yAxis);
}

void PlotView::fillSeries() {
    QList<double> stack(m_plot.x.size());
    for (qsizetype number = 0; number < m_plot.columns.size(); ++number) {
        const Plot::Column& column = m_plot.columns[number];
        QList<QPointF> points;
        for (qsizetype i = 0; i < m_plot.x.size(); ++i) {
            if (column.shape == Mark::Bars) {
                stack[i] += column.y[i];
                points << QPointF(m_plot.x[i], stack[i])
                       << QPointF(m_plot.x[i] + m_plot.barWidth, stack[i]);
            } else {
                if (column.shape == Mark::Steps && i > 0) {
                    points << QPointF(m_plot.x[i], column.y[i - 1]);
                }
                points << QPointF(m_plot.x[i], column.y[i]);
            }
        }
        if (points != m_curves[number]->points()) {
            m_curves[number]->replace(points);
        }
    }
}

void PlotView::fitAxes() {
    double top = m_plot.yTop;
    for (qsizetype i = 0; i < m_plot.x.size(); ++i) {
        double stack = 0;
        for (const Plot::Column& column : m_plot.columns) {
            stack = column.y[i] + (column.shape == Mark::Bars ? stack : 0);
            top = std::max(top, stack);
        }
    }
    const double yStep = roundStep(std::max(top - 1e-6, m_plot.yPercent ? 0.01 : 5) / 5);
    setTicks(m_yAxis, 0, std::max(1.0, std::ceil(top / yStep - 1e-6)) * yStep, yStep,
             m_plot.yPercent);

    const double left = m_plot.x.front();
    const double right = std::max(m_plot.x.back() + m_plot.barWidth, left + 1);
    const double ticks = m_large                           ? 12
                         : m_roomy || m_plot.xDecimals > 0 ? (right < 1e4 ? 8 : 5)
                         : m_plot.yPercent                 ? (right < 1e4 ? 12 : 8)
                         : right < 1e4                     ? 3.5
                                                           : 2.6;
    const double xStep = roundStep(std::max((right - left) / ticks, m_plot.xPercent ? 0.01 : 1));
    setTicks(m_xAxis, left, right, xStep, m_plot.xPercent);
}

void PlotView::point(qsizetype index) {
    if (index != m_pointed) {
        m_pointed = index;
        if (m_dotHome && index >= 0) {
            m_plot.columns.back().dotAt = m_plot.x[index];
            Q_EMIT dragged(index);
        }
        viewport()->update();
    }
}

} // namespace yunque
