// The columns that need no sheet: who a member is, and what they wield and cast.
#pragma once

#include "app/io/roster/cells/table_context.h"

namespace yunque {

class TextCells {
    Q_DECLARE_TR_FUNCTIONS(TextCells)

public:
    static GridCell cell(const TableContext& context, const Character& character,
                         const MemberColumn& column);

    /// A cell that says what the column already shows, in any language, changes nothing.
    static CellResult apply(const TableContext& context, Character& character,
                            const MemberColumn& column, const GridCell& cell);

    /// Whether the mark of what is assumed stands for its whole cell. A list marks each entry, and
    /// in a name or a note it is only text.
    static bool isMarkedWhole(const MemberColumn& column);

private:
    static CellResult change(const TableContext& context, Character& character,
                             const MemberColumn& column, const GridCell& cell);
    static CellResult changeField(const TableContext& context, Character& character,
                                  const MemberColumn& column, const QString& text);
    static tl::expected<int, QString> level(const TableContext& context, const GridCell& cell);
};

} // namespace yunque
