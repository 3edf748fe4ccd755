#include "app/widgets/look/search_dialog.h"

#include "app/models/choice_model.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/rows/row_view.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QShortcut>
#include <QVBoxLayout>

#include <algorithm>

namespace yunque {

void pickFromSearch(QWidget* parent, const QString& title, const QString& prompt,
                    std::vector<Choice> choices) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* model = new ChoiceModel(std::move(choices));
    auto* view = new RowView(model, title, {0, 0});
    view->setFocusPolicy(Qt::NoFocus);
    QLineEdit* field = searchField("search", prompt);
    QObject::connect(field, &QLineEdit::textChanged, model, &ChoiceModel::search);
    QObject::connect(view->selectionModel(), &QItemSelectionModel::currentChanged, &dialog,
                     [&](const QModelIndex& index) {
                         if (index.isValid()) {
                             model->mark(index.row());
                         }
                     });
    for (const auto& [key, step] : {std::pair(Qt::Key_Down, 1), std::pair(Qt::Key_Up, -1)}) {
        QObject::connect(new QShortcut(key, &dialog), &QShortcut::activated, model, [=, by = step] {
            model->mark(std::clamp(model->markedRow() + by, 0, model->rowCount() - 1));
            view->scrollTo(model->index(model->markedRow(), 0));
        });
    }

    QWidget* list = card(down({view}), 6);
    setDialogLayout(
        &dialog,
        {field, list,
         wired(&dialog, new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))},
        list, {46, 34});
    field->setFocus();
    model->search({});
    if (dialog.exec() == QDialog::Accepted && model->marked() != nullptr) {
        model->marked()->pick();
    }
}

} // namespace yunque
