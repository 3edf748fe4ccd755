// The view of a RowModel. One click or any key edits a cell, and Enter goes on to the next.
#pragma once

#include "app/models/row_model.h"

#include <QTreeView>

namespace yunque {

class CellPainting;

class RowView : public QTreeView {
    Q_OBJECT

public:
    /// `widths` are in ems; 0 shares out the rest. Takes the model as its own.
    RowView(RowModel* model, const QString& name, QList<double> widths);

    RowModel& rows() const { return *m_model; }

    const CellPainting& cells() const;

    void setWidths(const QList<double>& widths);

    /// The width that a cell has to draw in.
    int widthOf(const QModelIndex& index) const;

    /// Brings the cell into view and opens it.
    void editCell(const QString& key, int column);

    /// Opens the first cell that takes a number. False if there is none.
    bool editFirstNumber();

    /// False if there is no further field that way.
    bool moveToField(bool forward);

    /// In a form, Tab goes from field to field before it leaves.
    void setForm(bool form) { m_form = form; }

    /// For rows of several fields: Tab and Enter go along a row before they go down.
    void setAcross(bool across) { m_across = across; }

    /// From now on it is just as tall as its rows.
    void fitToRows();

    /// Its rows are closer together, as the lines of a tooltip are.
    void setCompact(bool compact) { m_compact = compact; }
    bool isCompact() const { return m_compact; }

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void arrange(const QModelIndex& parent);
    bool isCramped() const;
    void applyWidths();
    void choose(const QModelIndex& index);
    void explain(const QModelIndex& index);
    void pointAt(const QModelIndex& index);
    void activate(const QModelIndex& index);
    void removeOrClear(const QModelIndex& index);

    RowModel* m_model;
    QList<double> m_widths;
    bool m_form = false;
    bool m_across = false;
    bool m_compact = false;
    bool m_cramped = false;
    QPersistentModelIndex m_chosen;
    QPersistentModelIndex m_pointed;
    PreviewHandle m_preview;
};

/// The view, named, in a card of its own.
QWidget* inCard(RowView* view, const char* name, bool withHeader = false);

} // namespace yunque
