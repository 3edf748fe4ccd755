// The roster with its tools: the search, the rival, the columns, and what to do with a selection.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QMenu;

namespace yunque {

class RosterTable;

class RosterTab : public QWidget {
    Q_OBJECT

public:
    explicit RosterTab(Planner& planner);

    RosterTable& table() const { return *m_table; }

Q_SIGNALS:
    void matchupChosen(const std::string& attacker, const std::string& target);
    void codesRequested(const std::vector<int>& members);

private:
    void chooseColumns(QWidget* button);
    void fillMenu(QMenu* menu);
    void putInTeam(const QString& team);
    void removeSelected();

    Planner& m_planner;
    RosterTable* m_table;
};

} // namespace yunque
