// The officer's page: the roster, everyone against everyone, why two differ, and who takes whom.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QMenu;
class QTabWidget;

namespace yunque {

class HeatMapView;
class RosterTab;
class RosterTable;

class GuildPage : public QWidget {
    Q_OBJECT

public:
    enum Tab { Roster, Matchups, Why, Pairs };

    explicit GuildPage(Planner& planner);

    /// Null while another tab is in front.
    RosterTable* roster() const;

    /// A table, a picture or a report, by the name's ending. A failure is a sentence.
    tl::expected<void, QString> exportTo(const QString& path, bool blank = false) const;

Q_SIGNALS:
    void importRequested();
    void codesRequested(const std::vector<int>& members);

    /// The selection has been put on a matchup that the user wants to see.
    void matchupOpened();

private:
    QWidget* makeTools();
    QWidget* makeProgress();
    void fillExportMenu(QMenu* menu);
    QWidget* makeMatchupsTab();
    QWidget* makeWhyTab();
    QWidget* makePairsTab();
    void openMatchup(const std::string& attacker, const std::string& target);
    QString conditions() const;

    Planner& m_planner;
    QTabWidget* m_tabs;
    RosterTab* m_roster;
    HeatMapView* m_heatMap;
};

} // namespace yunque
