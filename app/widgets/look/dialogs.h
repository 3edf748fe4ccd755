// The few questions and errors that need a window of their own.
#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace yunque {

void showError(QWidget* parent, const QString& text);

/// Empty if the user cancels. `suffix` is added to a name typed without one.
QString askSavePath(QWidget* parent, const QString& title, const QString& name,
                    const QString& suffix, const QString& filter);

std::optional<QString> askName(QWidget* parent, const QString& title, const QString& label,
                               const QString& name);

} // namespace yunque
