// Asking for a file. Each dialog starts in the folder of its window's plan; for a plan that is not
// saved yet, in that of the last one, or else in Documents. An empty answer is a Cancel.
#pragma once

#include <QCoreApplication>
#include <QStringList>

class QWidget;

namespace yunque {

class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    /// "All files" is offered after `filter`.
    static QString open(QWidget* parent, const QString& title, const QString& filter);
    static QStringList openSeveral(QWidget* parent, const QString& title, const QString& filter);

    /// `suffix` is added to a name typed without one.
    static QString save(QWidget* parent, const QString& title, const QString& name,
                        const QString& suffix, const QString& filter);

private:
    static QString orAnyFile(const QString& filter);
};

} // namespace yunque
