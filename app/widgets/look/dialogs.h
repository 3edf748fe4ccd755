// The few questions and errors that need a window of their own.
#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>

#include <optional>
#include <vector>

namespace yunque {

/// Stacks the parts with a dialog's margins; `main` takes the spare room. `size` is in ems.
void setDialogLayout(QDialog* dialog, const QList<QWidget*>& parts, QWidget* main, QSizeF size);

/// Makes a dialog's button stand out.
void markPrimary(QWidget* button);

/// Connects the box to the dialog. The one that accepts stands out.
QDialogButtonBox* wired(QDialog* dialog, QDialogButtonBox* buttons);

/// A word that something was done, which goes away by itself.
void confirm(QWidget* parent, const QString& text);

void showError(QWidget* parent, const QString& text);

QMessageBox::StandardButton ask(QWidget* parent, const QString& question,
                                QMessageBox::StandardButtons answers);

struct Reply {
    QString text;
    QMessageBox::ButtonRole role;
};

/// Gives the place of the reply chosen. Enter is the first, and Escape the last.
int askWhich(QWidget* parent, const QString& question, const std::vector<Reply>& replies);

struct Offer {
    QString id;
    QString icon;
    QString title;
    QString text;
};

/// A large button for each offer. Gives the id.
std::optional<QString> askChoice(QWidget* parent, const QString& title, const QString& question,
                                 const std::vector<Offer>& choices, const QString& usual);

std::optional<QString> askName(QWidget* parent, const QString& title, const QString& label,
                               const QString& name);

} // namespace yunque
