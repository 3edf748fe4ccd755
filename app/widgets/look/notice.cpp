#include "app/widgets/look/notice.h"

#include "app/widgets/look/icons.h"
#include "app/widgets/look/theme.h"

#include <QPainter>

#include <algorithm>

namespace yunque {
namespace {

constexpr int discSize = 60;
constexpr int gap = 10;
constexpr int centredText = Qt::AlignHCenter | Qt::TextWordWrap;

struct Places {
    QRect disc;
    QRect title;
    QRect text;
};

QFont titleFont(const QFont& font) {
    return scaled(font, 1.15, true);
}

Places placesIn(const QRect& room, const Cell& cell, const QFont& font) {
    const int width =
        std::min(room.width() - 4 * gap, QFontMetrics(font).horizontalAdvance(u'm') * 36);
    const auto under = [&](const QRect& above, int space, const QString& text, const QFont& own) {
        const int height =
            QFontMetrics(own).boundingRect(0, 0, width, 0, centredText, text).height();
        return QRect(room.center().x() - width / 2, above.bottom() + space, width, height);
    };
    const QRect disc(room.center().x() - discSize / 2, room.top() + 3 * gap, discSize, discSize);
    const QRect title = under(disc, gap, cell.text, titleFont(font));
    return {disc, title, under(title, gap / 2, cell.detail, font)};
}

} // namespace

int noticeHeight(const Cell& cell, const QFont& font, int width) {
    return placesIn({0, 0, width, 0}, cell, font).text.bottom() + 2 * gap;
}

void paintNotice(QPainter& painter, const Cell& cell, const QFont& font, const QRect& room) {
    const Places places = placesIn(room, cell, font);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().highlight);
    painter.drawEllipse(places.disc);
    icon(cell.icon, Tone::Accent).paint(&painter, places.disc.adjusted(14, 14, -14, -14));

    painter.setFont(titleFont(font));
    painter.setPen(theme().text);
    painter.drawText(places.title, centredText, cell.text);
    painter.setFont(font);
    painter.setPen(theme().muted);
    painter.drawText(places.text, centredText, cell.detail);
    painter.restore();
}

} // namespace yunque
