#include "app/widgets/look/dialogs.h"

#include <QFileDialog>
#include <QInputDialog>

namespace yunque {

void showError(QWidget* parent, const QString& text) {
    QMessageBox box(QMessageBox::Warning, "Yunque", text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons answers) {
    QMessageBox box(QMessageBox::Question, "Yunque", question, answers, parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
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
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setTextValue(name);
    dialog.resize(380, 0);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue()) : std::nullopt;
}

} // namespace yunque
