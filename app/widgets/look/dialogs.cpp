#include "app/widgets/look/dialogs.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

namespace yunque {

void showError(QWidget* parent, const QString& text) {
    QMessageBox box(QMessageBox::Warning, "Yunque", text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& name,
                    const QString& suffix, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

std::optional<QString> askName(QWidget* parent, const QString& title, const QString& label,
                               const QString& name) {
    bool accepted = false;
    const QString typed =
        QInputDialog::getText(parent, title, label, QLineEdit::Normal, name, &accepted);
    return accepted ? std::optional(typed) : std::nullopt;
}

} // namespace yunque
