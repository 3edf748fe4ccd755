#include "app/widgets/guild/trend_line.h"

#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace yunque {

TrendLine::TrendLine() {
    setObjectName("trend");
    setFixedHeight(8 * fontMetrics().height());
    hide();
}

void TrendLine::setTrend(Post::Trend trend) {
    m_trend = std::move(trend);
    QStringList points;
    for (const Post::Point& point : m_trend.points) {
        points << point.day + ": " + point.figure;
    }
    setAccessibleName(m_trend.title);
    setAccessibleDescription(points.join("; "));
    setHidden(m_trend.points.size() < 2);
    update();
}

void TrendLine::paintEvent(QPaintEvent* /*event*/) {
    const std::vector<Post::Point>& points = m_trend.points;
    if (points.size() < 2) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int line = fontMetrics().height();
    const int label = ems(this, 8);
    painter.fillRect(0, 0, width(), 1, theme().line);
    painter.setFont(scaled(font(), 1, true));
    painter.setPen(theme().text);
    painter.drawText(rect().adjusted(6, 6, 0, 0), Qt::AlignTop, m_trend.title);

    const QRectF room = QRectF(rect()).adjusted(label / 2.0, 2.8 * line, -label / 2.0, -1.6 * line);
    const auto [low, high] = std::ranges::minmax(points, {}, &Post::Point::value);
    const double step = room.width() / static_cast<double>(points.size() - 1);
    QPolygonF curve;
    for (const Post::Point& point : points) {
        const double depth =
            high.value > low.value ? (high.value - point.value) / (high.value - low.value) : 0.5;
        curve << QPointF(room.left() + step * static_cast<double>(curve.size()),
                         room.top() + depth * room.height());
    }
    painter.setPen(QPen(theme().accent, 2));
    painter.drawPolyline(curve);

    painter.setBrush(theme().accent);
    painter.setFont(scaled(font(), 0.9));
    const auto every = static_cast<qsizetype>(std::ceil(label / std::max(step, 1.0)));
    for (qsizetype i = 0; i < curve.size(); ++i) {
        painter.setPen(Qt::NoPen);
        painter.drawEllipse(curve[i], 3.5, 3.5);
        if ((curve.size() - 1 - i) % every == 0) {
            const QRectF box(curve[i].x() - label / 2.0, 0, label, line);
            painter.setPen(theme().text);
            painter.drawText(box.translated(0, curve[i].y() - line - 4), Qt::AlignCenter,
                             points[i].figure);
            painter.setPen(theme().muted);
            painter.drawText(box.translated(0, height() - line - 2), Qt::AlignCenter,
                             points[i].day);
        }
    }
}

} // namespace yunque
