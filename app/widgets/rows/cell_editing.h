// Opens a field over a RowView's cell, and passes what is typed there to the model.
#pragma once

#include "app/widgets/rows/cell_painting.h"

namespace yunque {

class CellEditing : public CellPainting {
public:
    using CellPainting::CellPainting;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;

    /// The field is filled once, when it opens: the model changes under it at each keystroke.
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* object, QEvent* event) override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace yunque
