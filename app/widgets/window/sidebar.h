// The pages, and the plan's characters with what can be done to them.
#pragma once

#include "app/document/selection.h"
#include "app/models/character/copying_model.h"

#include <QWidget>

class QButtonGroup;
class QMenu;

namespace yunque {

class RowView;

class Sidebar : public QWidget {
    Q_OBJECT

public:
    enum Page { Build, Improve, Compare, Guild };

    explicit Sidebar(Selection& selection);

    Page page() const;
    void showPage(Page page);
    void focusCharacters();

    /// Add, duplicate, rename and delete, for the menu bar.
    QList<QAction*> characterActions() const { return m_actions; }

Q_SIGNALS:
    void pageChosen(int page);
    void stepChosen(yunque::CopyingModel::Step step);

    /// A character with nothing filled in has been added and selected.
    void blankCharacterAdded();

private:
    QWidget* makeBrand();
    QWidget* makePageButton(Page page, const QString& iconName, const QString& text);
    QWidget* makeTools();
    QWidget* makeStates();
    void fillAddMenu(QMenu* menu);

    Selection& m_selection;
    QButtonGroup* m_pages;
    RowView* m_roster;
    QList<QAction*> m_actions;
};

} // namespace yunque
