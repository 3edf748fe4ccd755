// All that is under the menu bar: the sidebar, the matchup and the pages.
#pragma once

#include "app/document/planner.h"
#include "app/widgets/window/sidebar.h"

#include <QMap>

namespace yunque {

class BuildPage;
class GuildPage;
class RosterTable;

class Workspace : public QWidget {
    Q_OBJECT

public:
    /// Where the user is, for the workspace that takes over from this one.
    struct Place {
        Sidebar::Page page = Sidebar::Build;
        QMap<QString, int> openTabs; ///< by the name of their QTabWidget
    };

    Workspace(Planner& planner, const Place& place);

    Place place() const;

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
    void reopenTabs(const QWidget* page) const;

    Planner& m_planner;
    QMap<QString, int> m_earlierTabs;
    Sidebar* m_sidebar;
    BuildPage* m_buildPage;
    GuildPage* m_guildPage = nullptr;

    /// The others are made on first use, for a quicker start.
    std::map<Sidebar::Page, QWidget*> m_pages;
};

} // namespace yunque
