// All that is under the menu bar: the sidebar, the matchup and the pages.
#pragma once

#include "app/document/planner.h"
#include "app/widgets/window/sidebar.h"

class QStackedWidget;

namespace yunque {

class BuildPage;
class GuildPage;
class RosterTable;

class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Planner& planner);

    Sidebar& sidebar() const { return *m_sidebar; }

    /// Brings it to the front.
    BuildPage& showBuildPage() const;

    /// Null unless it is in front.
    RosterTable* roster() const;

    /// Opens the name of the character being edited.
    void startOnCharacter() const;

    /// Goes to the page that the open plan is most about.
    void showWhatPlanIsFor() const;

Q_SIGNALS:
    void importRequested();
    void codesRequested(const std::vector<yunque::CharacterId>& members);

private:
    void goTo(CopyingModel::Step step) const;
    QWidget* makePage(Sidebar::Page page);

    Planner& m_planner;
    Sidebar* m_sidebar;
    BuildPage* m_buildPage;
    GuildPage* m_guildPage = nullptr;

    /// The others are made on first use, for a quicker start.
    std::map<Sidebar::Page, QWidget*> m_pages;
};

} // namespace yunque
