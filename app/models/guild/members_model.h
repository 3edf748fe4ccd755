// The roster: a row for each character, under the columns that the officer has chosen.
#pragma once

#include "app/document/catalogs.h"
#include "app/document/guild.h"
#include "app/io/roster/cells/member_columns.h"
#include "app/io/roster/report.h"
#include "app/models/row.h"

#include <QAbstractTableModel>

namespace yunque {

class MembersModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role { SortRole = Qt::UserRole, ToneRole, SuggestionsRole };

    MembersModel(const Selection& selection, const Catalogs& catalogs, const Guild& guild);

    /// It follows the plan only while somebody is looking.
    void setWatched(bool watched);

    bool isMember(int row) const { return !isMonster(m_document.game(), m_characters[row]); }
    const Character& characterAt(int row) const { return m_characters[row]; }

    /// Those of the guild table, and those that are computed.
    const std::vector<MemberColumn>& allColumns() const { return m_all; }
    const QStringList& shownColumns() const { return m_shown; }

    /// It is remembered for this game. The name cannot be hidden.
    void showColumn(const QString& id, bool shown);

    GridCell cell(int row, int column) const;

    struct Edit {
        int row = 0;
        QString columnId;
        GridCell value;
    };

    /// All of them as one command, or none, with the document's `refused` naming the cell.
    bool edit(const std::vector<Edit>& edits, const QString& description);

    /// Whether pasted cells can be meant for the columns from this one on.
    bool fits(const Grid& pasted, int firstColumn) const;

    bool isComputed(const QString& id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Member {
        std::vector<GridCell> cells;
        std::vector<Report::Fault> faults;
    };

    void loadColumns();
    void follow();
    void announce(int firstRow, int lastRow);
    const Member& member(int row) const;

    /// None while the figures are of another rival or another attack.
    Standing standing(int row) const;

    const MemberColumn& columnAt(int column) const;
    QString tipOf(const MemberColumn& column) const;
    QString tipAt(int row, int column) const;
    Tone toneAt(int row, int column) const;
    QString text(int row, int column) const;
    QStringList suggestions(int row, ColumnKind kind) const;

    Document& m_document;
    const Catalogs& m_catalogs;
    const Guild& m_guild;
    bool m_watched = true;
    bool m_byWholeFights = false;
    std::optional<MemberColumns> m_columns;
    std::vector<MemberColumn> m_all;
    QStringList m_shown;
    QStringList m_ownHeadings;

    /// As of the last signal, so that a view never sees a plan that it has not been told of.
    std::vector<Character> m_characters;
    mutable std::vector<std::optional<Member>> m_members;
    const RuleSet* m_rules = nullptr;
};

} // namespace yunque
