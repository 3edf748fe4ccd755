// Draws the cells of a RowView.
#pragma once

#include "app/models/row.h"

#include <QStyledItemDelegate>

namespace yunque {

class RowView;

class CellPainting : public QStyledItemDelegate {
public:
    explicit CellPainting(RowView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    RowView& view() const { return *m_view; }

private:
    /// Draws what stands before the text, and returns the room that is left.
    QRect paintMarks(QPainter* painter, QRect room, const QModelIndex& index) const;

    RowView* m_view;
};

} // namespace yunque
