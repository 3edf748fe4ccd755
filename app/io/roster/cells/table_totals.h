// A member's totals without buffs, and the edits that make them what a table says.
// Every call may throw a Refusal.
#pragma once

#include "app/io/roster/cells/table_context.h"

namespace yunque {

enum class TotalKind { Total, Shown, Base };

/// Nothing for a column that is not a total.
std::optional<TotalKind> totalKindOf(const QString& columnId);

class TableTotals {
public:
    /// Both must outlive it.
    TableTotals(const TableContext& context, const Character& character);

    const Sheet& sheet() const { return m_sheet; }
    bool isKnown(StatIndex stat) const { return m_sheet.known[stat]; }
    double value(StatIndex stat, TotalKind kind = TotalKind::Total);

private:
    const TableContext& m_context;
    const Character& m_character;
    Sheet m_sheet;
    std::optional<Totals> m_bases;
};

struct WantedTotal {
    QString columnId;
    StatIndex stat = 0;
    TotalKind kind = TotalKind::Total;
    double value = 0;
};

/// Corrects what the gear gives by the difference, so nothing counts twice. Returns the totals
/// that still differ.
std::vector<WantedTotal> meetTotals(const TableContext& context, Character& character,
                                    const std::vector<WantedTotal>& wanted);

/// Takes back what was typed or observed. What the gear gives stays.
void forgetTotal(Character& character, const std::string& stat);

} // namespace yunque
