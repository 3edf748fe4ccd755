#include "app/widgets/rows/cell_painting.h"

#include "app/widgets/look/icons.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"

#include <QPainter>

namespace yunque {
namespace {

using Editor = Cell::Editor;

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
    const bool clickable = cell.editor != Editor::None && cell.editor != Editor::Rename;
    const QColor none = Qt::transparent;

    const QColor fill = cell.isField() || (hovered && clickable) ? colors.field : none;
    const QColor edge = focused ? colors.accent : cell.isField() && hovered ? colors.line : none;
    if (fill != none || edge != none) {
        paintBox(painter, option.rect.adjusted(1, 1, -1, -1), fill, edge);
    }
}

void paintText(QPainter* painter, QRect room, const Cell& cell, const QFont& font,
               const QColor& color) {
    const Qt::Alignment side = cell.numeric ? Qt::AlignRight : Qt::AlignLeft;
    const auto draw = [&](const QRect& place, const QString& text, Qt::Alignment vertical) {
        const QString shown =
            painter->fontMetrics().elidedText(text, Qt::ElideRight, place.width());
        painter->drawText(place,
                          static_cast<int>((side | vertical).toInt()) |
                              (cell.wraps ? Qt::TextWordWrap : 0),
                          cell.wraps ? text : shown);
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
    const bool heading = row.kind == Row::Kind::Section;
    const bool spans = row.cells.size() == 1;
    const QModelIndex current = m_view->currentIndex();
    const bool focused =
        m_view->hasFocus() && (spans ? current.siblingAtColumn(0) : current) == index;

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    paintFrame(painter, option, cell, focused);

    QRect room = option.rect.adjusted(padding, heading ? 5 : 0, -padding, 0);
    if (heading) {
        painter->fillRect(option.rect.x(), option.rect.bottom() - 1, option.rect.width(), 1,
                          theme().line);
    }
    if (cell.editor == Editor::Pick && cell.isField()) {
        const QRect arrow(room.right() - 11, room.center().y() - 6, 14, 14);
        icon("down").paint(painter, arrow);
        room.setRight(arrow.left());
    }
    if (cell.bar) {
        const double zero = room.left() + cell.barZero * room.width();
        const double length = *cell.bar * (1 - cell.barZero) * room.width();
        painter->fillRect(
            QRectF(zero, room.center().y() - 5, std::max(length, room.left() - zero), 12)
                .normalized(),
            theme().of(cell.tone));
        painter->fillRect(QRectF(zero, room.top(), 1, room.height()), theme().line);
    }
    if (cell.editor == Editor::Remove) {
        room.setLeft(option.rect.center().x() - markSize / 2 + 1);
    }
    room = paintMarks(painter, room, index);

    const QFont font =
        heading ? scaled(option.font, detailScale, true) : scaled(option.font, 1, cell.bold);
    const bool dim = heading && cell.tone == Tone::Normal;
    paintText(painter, room, cell, font, theme().of(dim ? Tone::Muted : cell.tone));
    painter->restore();
}

QRect CellPainting::paintMarks(QPainter* painter, QRect room, const QModelIndex& index) const {
    const RowModel& model = m_view->rows();
    const Cell& cell = model.cellAt(index);
    const Theme& colors = theme();

    if (index.column() == 0 && model.rowAt(index).kind == Row::Kind::Plain) {
        if (model.rowCount(index) > 0) {
            room.adjust(-4, 0, 0, 0);
            icon(m_view->isExpanded(index) ? "down" : "right").paint(painter, takeMark(room));
            room.adjust(-4, 0, 0, 0);
        } else if (index.parent().isValid() &&
                   model.rowAt(index.parent()).kind == Row::Kind::Plain) {
            room.adjust(markSize + padding, 0, 0, 0);
        }
    }
    if (cell.editor == Editor::Check) {
        const QRect box = takeMark(room);
        paintBox(painter, box.adjusted(1, 1, -1, -1), cell.checked ? colors.accent : colors.card,
                 cell.checked ? colors.accent : colors.muted);
        if (cell.checked) {
            icon("check", colors.onAccent).paint(painter, box);
        }
    }
    if (cell.series) {
        const QColor color = colors.series(*cell.series);
        paintBox(painter, takeMark(room).adjusted(2, 2, -2, -2), color, color);
    }
    if (!cell.icon.isEmpty()) {
        icon(cell.icon, cell.iconTone.value_or(cell.tone)).paint(painter, takeMark(room));
    }
    return room;
}

QSize CellPainting::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Cell& cell = m_view->rows().cellAt(index);

    const int width = m_view->widthOf(index);

    const int room = width - 2 * padding - (cell.icon.isEmpty() ? 0 : markSize + padding);
    const auto heightOf = [&](const QString& text, const QFont& font) {
        const QFontMetrics metrics(font);
        const bool wrapped = cell.wraps && metrics.horizontalAdvance(text) > room;
        return wrapped ? metrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, text).height()
                       : metrics.height();
    };

    int height = heightOf(cell.text, option.font);
    if (!cell.detail.isEmpty()) {
        height += heightOf(cell.detail, scaled(option.font, detailScale));
    }
    if (m_view->rows().rowAt(index).kind == Row::Kind::Section) {
        height += 3;
    }
    return {width, std::max(height, markSize) + 8};
}

} // namespace yunque
