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
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

    /// Whether the cell is too narrow for its text.
    bool isCut(const QModelIndex& index) const;

    /// The cell's tip, after its whole text if that is cut.
    QString tipOf(const QModelIndex& index) const;

protected:
    RowView& view() const { return *m_view; }

private:
    /// Where each part of a cell goes. A part that the cell lacks has an empty place.
    struct Places {
        QRect expander;
        QRect tick;
        QRect series;
        QRect icon;
        QRect text;
        QRect arrow;
    };

    Places placesIn(const QRect& whole, const QModelIndex& index) const;

    /// A name that is too long for its cell also wraps, if two lines will hold it.
    bool wraps(const QModelIndex& index) const;

    int roomForText(const QModelIndex& index) const;
    QFont fontOf(const QModelIndex& index) const;
    void paintMarks(QPainter* painter, const Places& places, const QModelIndex& index) const;

    RowView* m_view;
};

} // namespace yunque
