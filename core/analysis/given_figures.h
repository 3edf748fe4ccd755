// What a member has really told of itself, and how that meets an officer's requirements. Every call
// may throw a Refusal.
#pragma once

#include "core/edits/totals.h"
#include "core/games/rule_set.h"
#include "core/model/plan.h"
#include <span>

namespace yunque {

class GivenFigures {
public:
    /// The rules must outlive it.
    GivenFigures(const RuleSet& rules, const Character& character);

    /// Without buffs, as the game's window shows it.
    double total(StatIndex stat) const { return m_totals.value(stat, TotalKind::Shown); }
    bool isKnown(StatIndex stat) const { return m_totals.isKnown(stat); }
    bool isFilledIn(StatIndex stat) const;
    /// Whether players can tell it, and it can change a result.
    bool counts(StatIndex stat) const;

    /// How many of the figures that count were given, and how many filled in. A weapon's are one.
    struct Tally {
        int given = 0;
        int assumed = 0;
    };
    Tally tally() const;

private:
    const Character& character() const { return m_totals.sheet().fighter.character(); }

    const GameInfo& m_game;
    UnbuffedTotals m_totals;
};

struct UnmetRequirement {
    Requirement requirement;
    std::optional<double> has; ///< nothing if the figure is assumed or was not given
};

/// A class's own requirement takes the place of the one for all. An assumed figure meets none.
std::vector<UnmetRequirement> shortfallsOf(const RuleSet& rules, const Character& member,
                                           std::span<const Requirement> requirements);

} // namespace yunque
