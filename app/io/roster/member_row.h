// One row of a table, by column id.
#pragma once

#include "app/io/roster/cells/member_columns.h"
#include "app/io/roster/import_preview.h"

namespace yunque {

struct MemberRow {
    Q_DECLARE_TR_FUNCTIONS(MemberRow)

public:
    ImportPlace place;
    MemberColumns::Cells cells;         ///< none of them empty
    std::map<QString, QString> letters; ///< by column id
    std::vector<ImportRemark> problems;
    bool fills = true; ///< whether a new member's blanks are filled in

    ImportPlace placeOf(const QString& columnId) const;

    /// About cells that were read, but may not give what was meant. `member` has them applied.
    std::vector<ImportRemark> warningsFor(const MemberColumns& columns,
                                          const Character& member) const;
};

} // namespace yunque
