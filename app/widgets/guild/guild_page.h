// The officer's page: the roster, the five answers, everyone against everyone, and why two differ.
#pragma once

#include "app/document/catalogs.h"
#include "app/document/guild.h"

#include <QWidget>

class QTabWidget;

namespace yunque {

class HeatMapView;
class RosterTab;
class RosterTable;
class Surveys;

class GuildPage : public QWidget {
    Q_OBJECT

public:
    enum Tab { Roster, Ranking, Fixes, Requirements, Progress, Pairs, Matchups, Why, Boss };

    GuildPage(Selection& selection, const Catalogs& catalogs, Guild& guild, Surveys& surveys);

    /// Null while another tab is in front.
    RosterTable* roster() const;

Q_SIGNALS:
    void importRequested();
    void codesRequested(const std::vector<yunque::CharacterId>& members);

    /// The selection has been put on a matchup that the user wants to see.
    void matchupOpened();

private:
    QWidget* makeTools(const HeatMapView& heatMap, const QTabWidget* tabs);
    void openMatchup(const CharacterId& attacker, const CharacterId& target);

    Selection& m_selection;
    Guild& m_guild;
    RosterTab* m_roster;
};

} // namespace yunque
