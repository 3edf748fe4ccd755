#include "app/widgets/compare/damage_map_view.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace yunque {

namespace {

constexpr double keyEms = 20;
constexpr std::size_t mostNamedRivals = 8;

/// The lead at which a tile has its full colour.
constexpr double clearLead = 0.1;

struct Leader {
    qsizetype build = 0;
    double lead = 0; ///< over the next best, as a share of its own damage
};

Leader leaderAt(const DamageMap& map, std::size_t point) {
    std::vector<double> means;
    means.reserve(map.mean.size());
    for (const std::vector<double>& ofBuild : map.mean) {
        means.push_back(ofBuild[point]);
    }
    const qsizetype best = std::ranges::max_element(means) - means.begin();
    std::ranges::sort(means, std::greater());
    return {best, means[0] > 0 ? 1 - means[1] / means[0] : 0};
}

void drawAt(QPainter& painter, QPointF anchor, int alignment, const QString& text) {
    painter.drawText(QRectF(anchor, QSizeF()), alignment | Qt::TextDontClip, text);
}

} // namespace

DamageMapView::DamageMapView(const Document& document, Comparison& comparison)
    : m_document(document), m_map(comparison.map) {
    setObjectName("damage_map");
    setAccessibleName(tr("Which hits harder"));
    setMinimumHeight(ems(this, 13));
    shows(this, {&comparison.map});
    connect(&m_map, &Computation::answered, this, qOverload<>(&QWidget::update));
}

void DamageMapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(theme().muted);
    if (map() != nullptr) {
        paintTiles(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        paintAxes(painter);
        paintRivals(painter);
        paintKey(painter);
    } else if (const Problem* problem = m_map.problem()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_document.words().text(*problem));
    } else if (m_map.input() != nullptr) {
        painter.drawText(rect(), Qt::AlignCenter,
                         m_map.input()->compared.titles.size() < 2
                             ? tr("Nothing to compare yet")
                             : tr("This attack meets no resistance, so there is no map."));
    }
}

bool DamageMapView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || map() == nullptr) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

const DamageMap* DamageMapView::map() const {
    const std::optional<DamageMap>* made = m_map.value();
    return made != nullptr && made->has_value() ? &**made : nullptr;
}

QRectF DamageMapView::plotArea() const {
    return QRectF(rect()).adjusted(ems(this, 6.5), 10, -ems(this, keyEms + 2), -ems(this, 3.4));
}

QPointF DamageMapView::position(double x, double y) const {
    const QRectF area = plotArea();
    const auto share = [](const std::vector<double>& axis, double value) {
        return (value - axis.front()) / (axis.back() - axis.front());
    };
    return {area.left() + area.width() * share(map()->x, x),
            area.bottom() - area.height() * share(map()->y, y)};
}

QRectF DamageMapView::tileAt(std::size_t point) const {
    const auto between = [](const std::vector<double>& axis, std::size_t at, int way) {
        return std::midpoint(axis[at],
                             axis[std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(at) + way,
                                                             0, std::ssize(axis) - 1)]);
    };
    const std::size_t column = point % map()->x.size();
    const std::size_t row = point / map()->x.size();
    return {position(between(map()->x, column, -1), between(map()->y, row, 1)),
            position(between(map()->x, column, 1), between(map()->y, row, -1))};
}

QString DamageMapView::statText(StatRef stat, double value) const {
    return formatStat(m_document.game().stats[stat.stat], value);
}

QString DamageMapView::tipAt(QPointF place) const {
    const DamageMap& shown = *map();
    for (std::size_t point = 0; point < shown.mean.front().size(); ++point) {
        if (tileAt(point).contains(place)) {
            QStringList lines{statText(shown.xStat, shown.x[point % shown.x.size()]) +
                              QStringLiteral(" · ") +
                              statText(shown.yStat, shown.y[point / shown.x.size()])};
            for (qsizetype build = 0; build < std::ssize(shown.mean); ++build) {
                lines << m_map.input()->compared.titles[build] + ": " +
                             formatNumber(shown.mean[build][point]);
            }
            return lines.join('\n');
        }
    }
    return {};
}

void DamageMapView::paintTiles(QPainter& painter) const {
    for (std::size_t point = 0; point < map()->mean.front().size(); ++point) {
        const Leader leader = leaderAt(*map(), point);
        QColor color = leader.lead > 0 ? theme().series(leader.build) : theme().line;
        color.setAlphaF(static_cast<float>(0.25 + 0.45 * std::min(1.0, leader.lead / clearLead)));
        const QRectF tile = tileAt(point);
        painter.fillRect(
            QRect(tile.topLeft().toPoint(), tile.bottomRight().toPoint() - QPoint(1, 1)), color);
    }
}

void DamageMapView::paintAxes(QPainter& painter) const {
    const DamageMap& shown = *map();
    const QRectF area = plotArea();
    const auto nameOf = [this](StatRef stat) {
        return m_document.words().stat(m_document.game().stats[stat.stat].id);
    };
    for (std::size_t column = 0; column < shown.x.size(); column += 5) {
        drawAt(painter, {position(shown.x[column], 0).x(), area.bottom() + 2},
               Qt::AlignHCenter | Qt::AlignTop, statText(shown.xStat, shown.x[column]));
    }
    for (std::size_t row = 0; row < shown.y.size(); row += 5) {
        drawAt(painter, {area.left() - 4, position(0, shown.y[row]).y()},
               Qt::AlignRight | Qt::AlignVCenter, statText(shown.yStat, shown.y[row]));
    }
    drawAt(painter, QPointF(area.center().x(), height() - 2), Qt::AlignHCenter | Qt::AlignBottom,
           nameOf(shown.xStat));
    painter.save();
    painter.translate(2, area.center().y());
    painter.rotate(-90);
    drawAt(painter, {}, Qt::AlignHCenter | Qt::AlignTop, nameOf(shown.yStat));
    painter.restore();
}

void DamageMapView::paintRivals(QPainter& painter) const {
    const std::vector<Character>& rivals = m_map.input()->rivals;
    for (std::size_t rival = 0; rival < map()->rivals.size(); ++rival) {
        const QPointF dot = position(map()->rivals[rival].x, map()->rivals[rival].y);
        painter.setPen(QPen(theme().card, 1.5));
        painter.setBrush(theme().text);
        painter.drawEllipse(dot, 4.5, 4.5);
        if (rival == 0 || rivals.size() <= mostNamedRivals) {
            const bool left = dot.x() > plotArea().center().x();
            painter.setPen(theme().text);
            drawAt(painter, dot + QPointF(left ? -8 : 8, 0),
                   static_cast<int>((left ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter),
                   qs(rivals[rival].name));
        }
    }
}

void DamageMapView::paintKey(QPainter& painter) const {
    QRectF line(width() - ems(this, keyEms), plotArea().top(), ems(this, keyEms),
                fontMetrics().height() + 2);
    const QStringList& titles = m_map.input()->compared.titles;
    for (qsizetype build = 0; build < titles.size(); ++build) {
        painter.fillRect(QRectF(line.left(), line.center().y() - 5, 10, 10), theme().series(build));
        painter.setPen(theme().text);
        painter.drawText(
            line.adjusted(16, 0, 0, 0), Qt::AlignVCenter,
            fontMetrics().elidedText(titles[build], Qt::ElideRight, qRound(line.width()) - 16));
        line.translate(0, line.height());
    }
    line.setBottom(height());
    painter.setPen(theme().muted);
    painter.drawText(line.adjusted(0, 4, 0, 0), Qt::TextWordWrap,
                     tr("The colour is that of whichever hits harder, and is paler where it is "
                        "close. The dots are rivals."));
}

} // namespace yunque
