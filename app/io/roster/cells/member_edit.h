// One row's cells, applied to one member in an order that does not depend on the columns'.
#pragma once

#include "app/io/roster/cells/table_totals.h"
#include "core/sheets/item_figures.h"

namespace yunque {

class MemberEdit {
    Q_DECLARE_TR_FUNCTIONS(MemberEdit)

public:
    /// Both must outlive it.
    MemberEdit(const TableContext& context, const MemberColumns::Cells& cells)
        : m_context(context), m_cells(cells) {}

    /// After a problem the character is half edited.
    std::vector<CellProblem> applyTo(Character& character) &&;

private:
    void readTotal(const QString& id, const GridCell& cell);
    void readRange(const QString& id, const GridCell& cell);
    void applyText(Character& character, const QString& id);
    void applyTexts(Character& character);
    void applyFigures(Character& character);
    void applyAll(Character& character);

    const TableContext& m_context;
    const MemberColumns::Cells& m_cells;
    std::vector<WantedTotal> m_totals;
    std::vector<std::string> m_cleared;
    std::vector<std::pair<const FigureInfo*, std::optional<ShownFigure>>> m_tooltipRanges;
    std::vector<CellProblem> m_problems;
};

} // namespace yunque
