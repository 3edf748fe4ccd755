// The few questions and errors that need a window of their own.
#pragma once

#include <QMessageBox>

#include <optional>

namespace yunque {

void showError(QWidget* parent, const QString& text);

QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons answers);

/// Empty if the user cancels. `suffix` is added to a name typed without one.
QString askSavePath(QWidget* parent, const QString& title, const QString& name,
                    const QString& suffix, const QString& filter);

std::optional<QString> askName(QWidget* parent, const QString& title, const QString& label,
                               const QString& name);

} // namespace yunque
