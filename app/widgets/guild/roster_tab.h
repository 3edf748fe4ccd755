// The roster with its tools: the search, the rival, the columns, and what to do with a selection.
#pragma once

#include "app/document/catalogs.h"
#include "app/document/guild.h"

#include <QWidget>

class QMenu;

namespace yunque {

class RosterTable;

class RosterTab : public QWidget {
    Q_OBJECT

public:
    RosterTab(Selection& selection, const Catalogs& catalogs, const Guild& guild);

    RosterTable& table() const { return *m_table; }

Q_SIGNALS:
    void matchupChosen(const yunque::CharacterId& attacker, const yunque::CharacterId& target);
    void codesRequested(const std::vector<yunque::CharacterId>& members);

private:
    void chooseColumns(QWidget* button);
    void fillMenu(QMenu* menu);
    std::vector<CharacterId> selectedIds() const;
    void putInTeam(const QString& team);
    void removeSelected();

    Document& m_document;
    const Guild& m_guild;
    RosterTable* m_table;
};

} // namespace yunque
