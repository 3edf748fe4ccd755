// The columns that need no sheet: who a member is, and what they wield and cast.
#pragma once

#include "app/io/roster/cells/table_context.h"

namespace yunque {

class TextCells {
    Q_DECLARE_TR_FUNCTIONS(TextCells)

public:
    static GridCell cell(const TableContext& context, const Character& character,
                         const QString& id);

    /// A cell that says what the column already shows, in any language, changes nothing.
    static CellResult apply(const TableContext& context, Character& character, const QString& id,
                            const GridCell& cell);

private:
    static CellResult change(const TableContext& context, Character& character, const QString& id,
                             const GridCell& cell);
    static CellResult changeLevel(const TableContext& context, Character& character,
                                  const QString& id, const GridCell& cell);
    static CellResult changeChoice(const TableContext& context, Character& character,
                                   const QString& id, const QString& text);
};

} // namespace yunque
