#include "app/widgets/rows/cell_painting.h"

#include "app/text/strings.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/notice.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace yunque {
namespace {

constexpr int padding = 6;
constexpr int markSize = 16;
constexpr double detailScale = 0.9;

QRect takeMark(QRect& room) {
    const QRect mark(room.left(), room.center().y() - markSize / 2 + 1, markSize, markSize);
    room.setLeft(mark.right() + padding);
    return mark;
}

void paintBox(QPainter* painter, const QRect& box, const QColor& fill, const QColor& edge) {
    painter->setBrush(fill);
    painter->setPen(edge);
    painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

void paintFrame(QPainter* painter, const QStyleOptionViewItem& option, const Cell& cell,
                bool focused) {
    const Theme& colors = theme();
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    const bool clickable = !cell.has<std::monostate, Cell::Rename>();
    const QColor none = Qt::transparent;

    const QColor fill = cell.isField() || (hovered && clickable) ? colors.field : none;
    const QColor edge = focused ? colors.accent : cell.isField() && hovered ? colors.line : none;
    if (fill != none || edge != none) {
        paintBox(painter, option.rect.adjusted(1, 1, -1, -1), fill, edge);
    }
}

void paintBar(QPainter* painter, const QRect& room, const Cell& cell) {
    const double zero = room.left() + cell.bar->zero * room.width();
    const double length =
        std::max(cell.bar->length * (1 - cell.bar->zero) * room.width(), room.left() - zero);
    painter->setPen(Qt::NoPen);
    if (cell.bar->onTrack) {
        painter->setBrush(theme().line);
        painter->drawRoundedRect(QRectF(room.left(), room.center().y() - 4, room.width(), 10), 3,
                                 3);
    }
    painter->setBrush(cell.series ? theme().series(*cell.series) : theme().of(cell.tone));
    painter->drawRoundedRect(QRectF(zero, room.center().y() - 4, length, 10).normalized(), 3, 3);
    painter->fillRect(QRectF(zero, room.top(), 1, room.height()), theme().line);
}

void paintText(QPainter* painter, QRect room, const Cell& cell, const QFont& font,
               const QColor& color, bool wraps) {
    const Qt::Alignment side = cell.numeric ? Qt::AlignRight : Qt::AlignLeft;
    const auto draw = [&](const QRect& place, const QString& text, Qt::Alignment vertical) {
        const QString shown =
            wraps ? text : painter->fontMetrics().elidedText(text, Qt::ElideRight, place.width());
        painter->drawText(
            place, static_cast<int>((side | vertical).toInt()) | (wraps ? Qt::TextWordWrap : 0),
            shown);
    };

    painter->setFont(font);
    painter->setPen(color);
    if (cell.detail.isEmpty()) {
        draw(room, cell.text, Qt::AlignVCenter);
        return;
    }
    room.adjust(0, 4, 0, -4);
    draw(room, cell.text, Qt::AlignTop);
    painter->setFont(scaled(font, detailScale));
    painter->setPen(theme().muted);
    draw(room, cell.detail, Qt::AlignBottom);
}

} // namespace

CellPainting::CellPainting(RowView* view) : QStyledItemDelegate(view), m_view(view) {}

void CellPainting::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Row& row = m_view->rows().rowAt(index);
    const Cell& cell = m_view->rows().cellAt(index);
    if (row.kind == Row::Kind::Notice) {
        paintNotice(*painter, cell, option.font, option.rect);
        return;
    }
    const bool heading = row.kind == Row::Kind::Section;
    const bool spans = row.cells.size() == 1;
    const QModelIndex current = m_view->currentIndex();
    const bool focused =
        m_view->hasFocus() && (spans ? current.siblingAtColumn(0) : current) == index;

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    paintFrame(painter, option, cell, focused);

    const Places places = placesIn(option.rect, index);
    if (heading) {
        painter->fillRect(option.rect.x(), option.rect.bottom() - 1, option.rect.width(), 1,
                          theme().line);
    }
    if (cell.bar) {
        paintBar(painter, places.text, cell);
    }
    paintMarks(painter, places, index);

    const bool dim = heading && cell.tone == Tone::Normal;
    paintText(painter, places.text, cell, fontOf(index), theme().of(dim ? Tone::Muted : cell.tone),
              wraps(index));
    painter->restore();
}

QSize CellPainting::sizeHint(const QStyleOptionViewItem& /*option*/,
                             const QModelIndex& index) const {
    const Cell& cell = m_view->rows().cellAt(index);
    if (m_view->rows().rowAt(index).kind == Row::Kind::Notice && index.column() == 0) {
        return {m_view->widthOf(index), noticeHeight(cell, m_view->font(), m_view->widthOf(index))};
    }
    const bool wrapped = wraps(index);
    const auto heightOf = [&](const QString& text, const QFont& font) {
        const QFontMetrics metrics(font);
        const int room = wrapped ? roomForText(index) : 0;
        // The advance is rounded, so a text that just fills its room may yet wrap.
        return wrapped && metrics.horizontalAdvance(text) >= room - 1
                   ? metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, text).height()
                   : metrics.height();
    };

    const QFont font = wrapped ? fontOf(index) : m_view->font();
    int height = heightOf(cell.text, font);
    if (!cell.detail.isEmpty()) {
        height += heightOf(cell.detail, scaled(font, detailScale));
    }
    if (m_view->rows().rowAt(index).kind == Row::Kind::Section) {
        height += 3;
    }
    return {m_view->widthOf(index), std::max(height, markSize) + (m_view->isCompact() ? 5 : 8)};
}

bool CellPainting::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                             const QStyleOptionViewItem& option, const QModelIndex& index) {
    if (event->type() != QEvent::ToolTip) {
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    }
    QToolTip::showText(event->globalPos(), plainTip(tipOf(index)), view->viewport(), option.rect);
    return true;
}

bool CellPainting::isCut(const QModelIndex& index) const {
    const Cell& cell = m_view->rows().cellAt(index);
    const QFont font = fontOf(index);
    const int wanted =
        std::max(QFontMetrics(font).horizontalAdvance(cell.text),
                 QFontMetrics(scaled(font, detailScale)).horizontalAdvance(cell.detail));
    return !wraps(index) && wanted > std::max(0, roomForText(index));
}

QString CellPainting::tipOf(const QModelIndex& index) const {
    const Cell& cell = m_view->rows().cellAt(index);
    QStringList lines;
    for (const QString& text : {cell.text, cell.detail}) {
        if (isCut(index) && !cell.tip.contains(text)) {
            lines << text;
        }
    }
    return (lines << cell.tip).join('\n');
}

CellPainting::Places CellPainting::placesIn(const QRect& whole, const QModelIndex& index) const {
    const RowModel& model = m_view->rows();
    const Cell& cell = model.cellAt(index);
    const bool heading = model.rowAt(index).kind == Row::Kind::Section;

    Places places;
    QRect room = whole.adjusted(padding, heading ? 5 : 0, -padding, 0);
    if (cell.has<Cell::Pick>() && cell.isField()) {
        places.arrow = {room.right() - 11, room.center().y() - 6, 14, 14};
        room.setRight(places.arrow.left());
    }
    if (cell.has<Cell::Remove>()) {
        room.setLeft(whole.center().x() - markSize / 2 + 1);
    }
    if (index.column() == 0 && !heading && model.rowCount(index) > 0) {
        room.adjust(-4, 0, 0, 0);
        places.expander = takeMark(room);
        room.adjust(-4, 0, 0, 0);
    } else if (index.column() == 0 && !heading && index.parent().isValid() &&
               model.rowAt(index.parent()).kind == Row::Kind::Plain) {
        takeMark(room);
    }
    places.tick = cell.has<Cell::Check>() ? takeMark(room) : QRect();
    places.series = cell.series && cell.icon.isEmpty() && !cell.bar ? takeMark(room) : QRect();
    places.icon = cell.icon.isEmpty() ? QRect() : takeMark(room);
    places.text = room;
    return places;
}

bool CellPainting::wraps(const QModelIndex& index) const {
    const Cell& cell = m_view->rows().cellAt(index);
    if (cell.wraps || cell.numeric || cell.isField() || cell.tone == Tone::Muted ||
        !cell.detail.isEmpty() || !cell.text.contains(' ')) {
        return cell.wraps;
    }
    const QFontMetrics metrics(fontOf(index));
    const int room = roomForText(index);
    if (metrics.horizontalAdvance(cell.text) < room - 1) {
        return false;
    }
    const QRect lines = metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, cell.text);
    return lines.width() <= room && lines.height() < 3 * metrics.height();
}

int CellPainting::roomForText(const QModelIndex& index) const {
    return placesIn({0, 0, m_view->widthOf(index), markSize}, index).text.width();
}

QFont CellPainting::fontOf(const QModelIndex& index) const {
    return m_view->rows().rowAt(index).kind == Row::Kind::Section
               ? scaled(m_view->font(), detailScale, true)
               : scaled(m_view->font(), 1, m_view->rows().cellAt(index).bold);
}

void CellPainting::paintMarks(QPainter* painter, const Places& places,
                              const QModelIndex& index) const {
    const Cell& cell = m_view->rows().cellAt(index);
    const Theme& colors = theme();

    if (!places.arrow.isEmpty()) {
        icon("down").paint(painter, places.arrow);
    }
    if (!places.expander.isEmpty()) {
        icon(m_view->isExpanded(index) ? "down" : "right").paint(painter, places.expander);
    }
    if (!places.tick.isEmpty()) {
        paintBox(painter, places.tick.adjusted(1, 1, -1, -1),
                 cell.isChecked() ? colors.accent : colors.card,
                 cell.isChecked() ? colors.accent : colors.muted);
        if (cell.isChecked()) {
            icon("check", colors.onAccent).paint(painter, places.tick);
        }
    }
    if (!places.series.isEmpty()) {
        const QColor color = colors.series(*cell.series);
        paintBox(painter, places.series.adjusted(2, 2, -2, -2), color, color);
    }
    if (!places.icon.isEmpty()) {
        icon(cell.icon, cell.series ? colors.series(*cell.series)
                                    : colors.of(cell.iconTone.value_or(cell.tone)))
            .paint(painter, places.icon);
    }
}

} // namespace yunque
