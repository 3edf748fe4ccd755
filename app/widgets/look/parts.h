// The small pieces that every page is put together from. resources/style.qss gives their look.
#pragma once

#include "app/models/row.h"

#include <QBoxLayout>

#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>

namespace yunque {

/// A rounded panel around a layout.
QFrame* card(QLayout* layout, int padding = 8);

/// Never reads its text as markup, so it is safe for a user's names.
QLabel* plainLabel(const QString& text = {}, bool muted = false);

/// A bold label at the top of a card.
QLabel* heading(const QString& text);

/// An icon on its own, `size` pixels square.
QLabel* iconLabel(const QString& iconName, Tone tone, int size);

/// A user's text in a menu, where "&" would otherwise mark a shortcut.
QString menuText(QString text);

/// Shows the panel under the button and inside its window, until a click elsewhere deletes it.
void popUpUnder(QWidget* button, QWidget* panel, QSize size);

/// `name` is its tooltip and what a screen reader calls it.
QToolButton* iconButton(const QString& iconName, const QString& name);

/// With its name beside its icon.
QToolButton* textButton(const QString& objectName, const QString& iconName, const QString& name);

/// Opens the menu that it returns in `menu()`.
QToolButton* menuButton(const QString& iconName, const QString& name);

QLineEdit* searchField(const QString& objectName, const QString& prompt);

/// With `inner`, they look like the second row of tabs that they are.
QTabWidget* tabWidget(const QString& objectName, bool inner = false);
void addTab(QTabWidget* tabs, QWidget* page, const QString& name, const QString& tip);

/// Hides a tab from the keyboard too, which reaches one that is only invisible.
void offerTab(QTabWidget* tabs, int index, bool offered);

/// Its position is remembered under `name`.
QSplitter* splitter(const QString& name, Qt::Orientation orientation,
                    const QList<QWidget*>& widgets, const QList<int>& sizes);

/// A null widget stands for a stretch.
QHBoxLayout* across(const QList<QWidget*>& widgets);
QVBoxLayout* down(const QList<QWidget*>& widgets);

/// A plain widget around a layout.
QWidget* holding(QLayout* layout);

/// The widget fills it, and has scroll bars only where the room is less than its least size.
QWidget* scrollingIfCramped(QWidget* widget);

/// Ends the edit in that widget's window, as leaving its field would.
void finishTyping(const QWidget* widget);

/// The width of so many letters "m" in the widget's font.
int ems(const QWidget* widget, double count);

} // namespace yunque
