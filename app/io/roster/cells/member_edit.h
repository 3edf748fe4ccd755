// One row's cells, applied to one member in an order that does not depend on the columns'.
#pragma once

#include "app/io/roster/cells/table_context.h"
#include "core/edits/fill.h"
#include "core/sheets/item_figures.h"

namespace yunque {

class MemberEdit {
    Q_DECLARE_TR_FUNCTIONS(MemberEdit)

public:
    /// The first two must outlive it. `fills` says whether a new member's blanks are filled in,
    /// unless a cell says otherwise.
    MemberEdit(const TableContext& context, const MemberColumns::Cells& cells, bool fills)
        : m_context(context), m_cells(cells), m_fills(fills) {}

    /// A character without a class is a new member. After a problem it is as it was.
    std::vector<CellProblem> applyTo(Character& character) &&;

private:
    void read(const MemberColumn& column, const GridCell& cell, bool isNew);
    void readTotal(const MemberColumn& column, const GridCell& cell);
    void readRange(const MemberColumn& column, const GridCell& cell);
    void want(const MemberColumn& column, const std::string& stat, double value);

    void applyText(Character& character, const MemberColumn& column);
    void applyTexts(Character& character);
    void applyOwnColumns(Character& character) const;
    void applyFigures(Character& character);
    void meet(Character& character);
    void affirm(Character& character, const std::function<bool(const std::string&)>& needs) const;
    void create(Character& character);
    void update(Character& character);

    const TableContext& m_context;
    const MemberColumns::Cells& m_cells;
    bool m_fills;
    Omissions m_omitted;
    std::map<const MemberColumn*, GridCell> m_texts; ///< in the columns' order
    std::vector<WantedTotal> m_totals;
    std::vector<QString> m_columnOfTotal;
    std::set<std::string> m_assumed;
    std::vector<std::string> m_cleared;
    std::vector<std::pair<const FigureInfo*, std::optional<ShownFigure>>> m_tooltipRanges;
    std::vector<CellProblem> m_problems;
};

} // namespace yunque
