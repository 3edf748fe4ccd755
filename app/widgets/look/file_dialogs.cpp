#include "app/widgets/look/file_dialogs.h"

#include "app/document/recent_plans.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace yunque {

namespace {

/// Left to itself, a dialog starts where the program was started: on Windows, in its own folder.
QString startingFolder(const QWidget* widget) {
    while (widget->parentWidget() != nullptr) {
        widget = widget->parentWidget();
    }
    for (const QString& plan : {widget->windowFilePath(), recentPlans().value(0)}) {
        if (const QDir folder = QFileInfo(plan).dir(); !plan.isEmpty() && folder.exists()) {
            return folder.absolutePath();
        }
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo::exists(documents) ? documents : QDir::homePath();
}

} // namespace

QString FileDialogs::open(QWidget* parent, const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileName(parent, title, startingFolder(parent), orAnyFile(filter));
}

QStringList FileDialogs::openSeveral(QWidget* parent, const QString& title, const QString& filter) {
    return QFileDialog::getOpenFileNames(parent, title, startingFolder(parent), orAnyFile(filter));
}

QString FileDialogs::save(QWidget* parent, const QString& title, const QString& name,
                          const QString& suffix, const QString& filter) {
    QFileDialog dialog(parent, title, startingFolder(parent), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString FileDialogs::orAnyFile(const QString& filter) {
    return filter + ";;" + tr("All files (*)");
}

} // namespace yunque
