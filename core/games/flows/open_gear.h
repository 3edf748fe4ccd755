// Totals and matchups while one fighter's gear is open: narrowed to some items a slot, not chosen.
// The items that its Build wears stand for all the others in type, and in nothing else.
#pragma once

#include "core/games/matchup.h"
#include "core/math/expr.h"

#include <functional>

namespace yunque {

/// What one item adds to a stat; for a multiplier, the percent that it multiplies by.
double amountOn(const Item& item, const StatInfo& stat);

/// `second` is for the later of two items in one slot.
using ItemFigure = std::function<double(const std::string& slot, const Item& item, bool second)>;

/// As Ledger, over numbers that are not known yet.
class OpenLedger {
public:
    using GearSum = std::function<Expr(const ItemFigure&)>;

    OpenLedger(std::vector<Expr> summed, std::vector<Pin> pins, GearSum sum);

    Expr operator[](StatIndex stat) const { return m_totals[stat]; }

    void add(StatIndex stat, const Expr& value, SourceName origin, std::string_view buff = {});

    void replace(StatIndex stat, const Expr& value, SourceName origin);

    /// The sum of a figure over the items that will be worn.
    Expr overGear(const ItemFigure& figure) const { return m_sum(figure); }

private:
    std::vector<Expr> m_totals;
    std::vector<Pin> m_pins;
    GearSum m_sum;
};

/// For code that is written once over both ledgers, whose whole numbers are Whole or Expr.
inline void addWhole(Ledger& ledger, StatIndex stat, Whole value, SourceName origin) {
    ledger.add(stat, static_cast<double>(value), origin);
}

inline void addWhole(OpenLedger& ledger, StatIndex stat, const Expr& value, SourceName origin) {
    ledger.add(stat, value, origin);
}

struct OpenMatchup : Matchup {
    Side side = Side::Attacker; ///< whose gear is open
    const OpenLedger* totals = nullptr;

    Expr total(StatRef ref) const {
        return ref.side == side ? (*totals)[ref.stat] : Expr(Matchup::total(ref));
    }
};

} // namespace yunque
