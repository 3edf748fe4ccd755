#include "app/widgets/charts/plot_marks.h"

#include "app/text/numbers.h"
#include "app/widgets/look/theme.h"
#include "core/model/find.h"

#include <ranges>

namespace yunque {

void PlotMarks::drawNotice(const QRectF& room) const {
    m_painter.setPen(theme().muted);
    m_painter.drawText(room.adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap,
                       m_plot.notice);
}

void PlotMarks::drawFill() const {
    QPolygonF shape{position(m_plot.x.back(), 0), position(m_plot.x.front(), 0)};
    for (qsizetype point = 0; point < m_plot.x.size(); ++point) {
        shape << position(m_plot.x[point], m_plot.columns.front().y[point]);
    }
    QLinearGradient fade(m_area.topLeft(), m_area.bottomLeft());
    for (const auto& [at, alpha] : {std::pair(0.0, 0.3F), std::pair(1.0, 0.03F)}) {
        QColor color = theme().series(0);
        color.setAlphaF(alpha);
        fade.setColorAt(at, color);
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(fade);
    m_painter.drawPolygon(shape);
}

void PlotMarks::drawLimit() const {
    if (!m_plot.limit || *m_plot.limit < m_ranges.left() || *m_plot.limit > m_ranges.right()) {
        return;
    }
    const double x = position(*m_plot.limit, 0).x();
    if (m_plot.deadPastLimit) {
        QColor shade = theme().muted;
        shade.setAlphaF(0.18F);
        m_painter.fillRect(QRectF(QPointF(x, m_area.top()), m_area.bottomRight()).toRect(), shade);
    }
    m_painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
    m_painter.drawLine(QPointF(x, m_area.top()), QPointF(x, m_area.bottom()));
    const double half = m_painter.fontMetrics().horizontalAdvance(m_plot.limitName) / 2.0;
    m_painter.drawText(QRectF(std::min(x, m_area.right() + 12 - half), m_area.top() - 1, 0, 0),
                       Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, m_plot.limitName);
}

void PlotMarks::drawMilestones() const {
    m_painter.setPen(QPen(theme().muted, 1, Qt::DotLine));
    double free = m_area.right() + 12;
    for (const auto& mark : std::views::reverse(m_plot.milestones)) {
        const double x = position(mark.at, 0).x();
        m_painter.drawLine(QPointF(x, m_area.top()), QPointF(x, m_area.bottom()));

        // A label with no room is left to the readout.
        const QString text = tr("%1k").arg(formatNumber(mark.label / 1000, 1));
        const double half = m_painter.fontMetrics().horizontalAdvance(text) / 2.0 + 1;
        if (x + half <= free) {
            m_painter.drawText(QRectF(x, m_area.top(), 0, 0),
                               Qt::AlignHCenter | Qt::AlignBottom | Qt::TextDontClip, text);
            free = x - half;
        }
    }
}

void PlotMarks::drawDots() const {
    qsizetype number = 0;
    for (const Plot::Column& column : m_plot.columns) {
        if (column.dotAt) {
            m_painter.setPen(QPen(theme().card, 2));
            m_painter.setBrush(theme().series(number++));
            const double value = column.y[m_plot.nearestPoint(*column.dotAt)];
            const QPointF dot = position(*column.dotAt, value);
            m_painter.drawEllipse(dot, 5.5, 5.5);

            // Several lines' values would lie on top of each other, and are left to the readout.
            if (std::ranges::count_if(m_plot.columns, [](const Plot::Column& one) {
                    return one.dotAt.has_value();
                }) == 1) {
                const bool left = dot.x() > m_area.center().x();
                const bool below = dot.y() < m_area.top() + 22;
                m_painter.setPen(theme().text);
                m_painter.drawText(QRectF(dot + QPointF(left ? -6 : 6, below ? 5 : -5), QSizeF()),
                                   static_cast<int>((left ? Qt::AlignRight : Qt::AlignLeft) |
                                                    (below ? Qt::AlignTop : Qt::AlignBottom)) |
                                       Qt::TextDontClip,
                                   m_plot.yText(value));
            }
        }
    }
}

void PlotMarks::drawEvents() const {
    constexpr double radius = laneHeight / 2.0 - 0.5;
    std::map<int, double> free;
    for (const Plot::Event& event : m_plot.events) {
        const QPointF centre(position(event.at, 0).x(),
                             m_area.top() - (1.5 - event.series) * laneHeight - 2);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(theme().series(event.series));

        // One with no room is a tick, and is left to the readout.
        if (centre.x() - radius < free[event.series]) {
            m_painter.drawRect(QRectF(centre + QPointF(-1, radius - 2), QSizeF(2, 3)));
            continue;
        }
        free[event.series] = centre.x() + radius;
        m_painter.drawEllipse(centre, radius, radius);
        m_painter.setPen(theme().card);
        m_painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                           event.mark);
    }
}

void PlotMarks::drawKey() const {
    using Shape = Plot::Column::Shape;
    QList<Plot::Column> named = m_plot.columns;
    named.removeIf([](const Plot::Column& column) { return column.shape == Shape::BandLow; });

    const double height = m_painter.fontMetrics().height();
    if (named.size() == 1 && m_area.height() < 5 * height) {
        return; // it would lie on the line, whose name the readout gives
    }

    // A chance starts low and everything else high, so that corner is the free one.
    QRectF line(m_area.left() + 4,
                m_plot.yPercent ? m_area.top() + 2
                                : m_area.bottom() - 2 - height * static_cast<double>(named.size()),
                m_area.width() - 8, height);
    qsizetype number = 0;
    for (const Plot::Column& column : named) {
        const bool band = column.shape == Shape::BandHigh;
        QColor color = theme().series(band ? 0 : number++);
        color.setAlphaF(band ? 0.3F : 1);
        m_painter.fillRect(
            QRectF(line.left(), line.center().y() - (band ? 4 : 1.5), 10, band ? 8 : 3), color);
        m_painter.setPen(theme().muted);
        m_painter.drawText(
            line.adjusted(14, 0, 0, 0), Qt::AlignVCenter,
            m_painter.fontMetrics().elidedText(band ? tr("Hits that land") : column.name,
                                               Qt::ElideRight, qRound(line.width()) - 14));
        line.translate(0, height);
    }
}

void PlotMarks::drawReadout(qsizetype point, const QRectF& room) const {
    const double x = position(m_plot.x[point] + m_plot.barWidth / 2, 0).x();
    m_painter.setPen(QPen(theme().text, 1));
    m_painter.drawLine(QPointF(x, m_area.top()), QPointF(x, m_area.bottom()));

    const bool named = (!m_plot.xPercent && m_plot.yPercent) || m_plot.xDecimals > 0;
    QStringList lines{named ? m_plot.xName + ": " + m_plot.xText(point) : m_plot.xText(point)};
    for (const Plot::Column& column : m_plot.columns) {
        if (column.shape != Plot::Column::Shape::Bars || column.y[point] > 0) {
            lines << column.name + ": " + m_plot.yText(column.y[point]);
        }
    }

    for (const Plot::Event& event : m_plot.events) {
        if (event.at == m_plot.x[point]) {
            lines << event.text;
        }
    }
    if (const Milestone* mark = findBy(m_plot.milestones, &Milestone::at, m_plot.x[point])) {
        lines.insert(1, tr("With a set of +%1").arg(formatNumber(mark->label)));
    }
    const QString text = lines.join('\n');
    QRectF box = m_painter.boundingRect(room, Qt::AlignLeft, text).adjusted(-6, -4, 6, 4);
    box.moveTopLeft({x > m_area.center().x() ? x - box.width() - 6 : x + 6, m_area.top() + 2});
    box.moveLeft(std::max(room.left() + 1, std::min(box.left(), room.right() - box.width() - 1)));

    m_painter.setPen(theme().line);
    m_painter.setBrush(theme().field);
    m_painter.drawRoundedRect(box, 5, 5);
    m_painter.setPen(theme().text);
    m_painter.drawText(box.adjusted(6, 4, 0, 0), Qt::AlignLeft, text);
}

QPointF PlotMarks::position(double x, double y) const {
    return {m_area.left() + (x - m_ranges.left()) / m_ranges.width() * m_area.width(),
            m_area.bottom() - (y - m_ranges.top()) / m_ranges.height() * m_area.height()};
}

} // namespace yunque
