#include "app/widgets/rows/cell_editing.h"

#include "app/widgets/look/parts.h"
#include "app/widgets/rows/cell_field.h"
#include "app/widgets/rows/row_view.h"

#include <QEvent>

namespace yunque {
namespace {

/// A number takes effect at each keystroke. Escape takes it all back.
void followKeystrokes(CellField* field, RowModel* model, const QPersistentModelIndex& index) {
    const int run = model->beginTyping();
    const auto apply = [field, model, index](const QString& text) {
        field->setRefused(!model->setData(index, text));
    };
    QObject::connect(field, &QLineEdit::textEdited, model, apply);

    const auto end = [model, run](bool keep) { return [=] { model->endTyping(run, keep); }; };
    QObject::connect(field, &CellField::cancelled, model, end(false));
    QObject::connect(field, &CellField::left, model, end(true));
    QObject::connect(field, &QObject::destroyed, model, end(true));
}

} // namespace

QWidget* CellEditing::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                   const QModelIndex& index) const {
    RowView* rowView = &view();
    RowModel* model = &rowView->rows();
    auto* self = static_cast<CellEditing*>(rowView->itemDelegate());
    const Cell& cell = model->cellAt(index);
    const bool renames = cell.has<Cell::Rename>();

    auto* field = new CellField(cell, parent);
    field->setAccessibleName(model->cellAt(index.siblingAtColumn(0)).text);
    if (cell.has<Cell::Number>()) {
        followKeystrokes(field, model, index);
    }

    connect(field, &CellField::cancelled, self, [self, field] { Q_EMIT self->closeEditor(field); });
    connect(field, &CellField::finished, self, [self, field, rowView, renames] {
        Q_EMIT self->commitData(field);
        Q_EMIT self->closeEditor(field);
        if (!renames && !field->refused()) {
            rowView->moveToField(true);
        }
    });

    // The field closes first, since a choice may well open another.
    const QPersistentModelIndex place(index);
    const bool inForm = cell.isField() && !cell.text.isEmpty();
    connect(field, &CellField::picked, self,
            [self, field, rowView, place, inForm](const Choice& choice) {
                Q_EMIT self->closeEditor(field);
                choice.pick();
                if (inForm && place.isValid()) {
                    rowView->moveToField(true);
                }
            });
    return field;
}

void CellEditing::setModelData(QWidget* editor, QAbstractItemModel* model,
                               const QModelIndex& index) const {
    auto* field = static_cast<CellField*>(editor);
    if (!view().rows().cellAt(index).has<Cell::Text, Cell::Rename>() || !field->isModified()) {
        return;
    }
    field->setModified(false);
    if (!view().rows().isRefreshing()) {
        field->setRefused(!model->setData(index, field->text()));
        return;
    }
    // The refresh has moved the cursor off the field.
    const auto commit = [model, place = QPersistentModelIndex(index), text = field->text()] {
        model->setData(place, text);
    };
    QMetaObject::invokeMethod(model, commit, Qt::QueuedConnection);
}

void CellEditing::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                       const QModelIndex& index) const {
    QRect place = option.rect;
    if (view().rows().cellAt(index).has<Cell::Pick>() && place.width() < ems(editor, 4)) {
        place.setLeft(view().columnWidth(0)); // a mere arrow leaves no room to type a search
    }
    editor->setGeometry(place);
}

bool CellEditing::eventFilter(QObject* object, QEvent* event) {
    // The field reads its own keys, because of its list of choices.
    return event->type() != QEvent::KeyPress && CellPainting::eventFilter(object, event);
}

bool CellEditing::editorEvent(QEvent* /*event*/, QAbstractItemModel* /*model*/,
                              const QStyleOptionViewItem& /*option*/,
                              const QModelIndex& /*index*/) {
    return false; // the view ticks boxes
}

} // namespace yunque
