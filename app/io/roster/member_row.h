// One row of a table, by column id.
#pragma once

#include "app/io/roster/cells/member_columns.h"
#include "app/io/roster/import_preview.h"
#include <QCoreApplication>
#include <QDateTime>

namespace yunque {

class HeadingIndex;

struct MemberRow {
    Q_DECLARE_TR_FUNCTIONS(MemberRow)

public:
    ImportPlace place;
    MemberColumns::Cells cells;           ///< none of them empty
    std::map<QString, QString> letters;   ///< by column id
    std::vector<ImportRemark> problems;   ///< of the whole row
    std::map<QString, ImportCell> doubts; ///< by column id
    std::vector<ImportRemark> warnings;
    QDateTime answered;
    bool fills = true; ///< whether a new member's blanks are filled in
    QString teamIfNew;
    bool rivalIfNew = false;

    ImportPlace placeOf(const QString& columnId) const;
    QString textOf(const QString& columnId) const;

    /// Applies the officer's corrections, and puts what players write in a table's own terms.
    void interpret(const TableContext& context, const HeadingIndex& index,
                   const GuildRecords& records, bool isNew);
    /// Gives a weapon that is not known a type. `member` is as the plan has it.
    void placeWeapon(const TableContext& context, const Character& member);
    /// Takes the cell out, as one that cannot be read.
    void dropCell(const TableContext& context, const QString& columnId, const QString& problem);

    /// About cells that were read, but may not give what was meant. `member` has them applied.
    std::vector<ImportRemark> warningsFor(const MemberColumns& columns,
                                          const Character& member) const;

private:
    ImportCell doubtAbout(const TableContext& context, const QString& columnId) const;
    void correct(const TableContext& context, const GuildRecords& records, const QString& columnId);
    void splitClass(const TableContext& context);
};

} // namespace yunque
