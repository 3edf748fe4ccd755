// A character's totals with the worn set and without buffs, and the one
// solver that makes them what somebody typed. Every call that takes the rules may throw a Refusal.
#pragma once

#include "core/games/rule_set.h"

#include <vector>

namespace yunque {

enum class TotalKind {
    Total,
    Shown, ///< as the game's window shows it
    Base,  ///< the part that a buff multiplies: own values, and items that have it as a figure
};

class UnbuffedTotals {
public:
    /// The rules must outlive it.
    UnbuffedTotals(const RuleSet& rules, const Character& character);

    const Sheet& sheet() const { return m_sheet; }
    bool isKnown(StatIndex stat) const { return m_sheet.known[stat]; }
    double value(StatIndex stat, TotalKind kind = TotalKind::Total) const;

private:
    double base(StatIndex stat) const;

    const RuleSet& m_rules;
    Sheet m_sheet;
};

struct WantedTotal {
    StatIndex stat = 0;
    TotalKind kind = TotalKind::Total;
    double value = 0;

    bool operator==(const WantedTotal&) const = default;
};

/// Corrects what the gear gives by the difference, so that nothing counts twice and a later change
/// of gear still counts. Returns the totals that contradict the others.
std::vector<WantedTotal> meetTotals(const RuleSet& rules, Character& character,
                                    const std::vector<WantedTotal>& wanted);

/// What the character itself holds for a stat: its own value, its pin and its corrections. Empty if
/// the total comes from gear and formulas alone.
std::vector<double> typedParts(const Character& character, const std::string& stat);

/// Records that the total was given, even if meeting it took no correction.
void affirmTotal(const GameInfo& game, Character& character, StatIndex stat);

/// Takes back the typed parts. What the items give stays.
void forgetTotal(Character& character, const std::string& stat);

bool isWeaponFigure(const GameInfo& game, const std::string& stat);

/// Whether it has no name, origin or lines, so that a typed total may rewrite its figures.
bool isPlaceholder(const Item& item);

/// Without the noise that multiplying doubles leaves in the last digits.
double withoutNoise(double value);

} // namespace yunque
