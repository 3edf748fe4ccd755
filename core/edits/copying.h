// Copying a character from the game: while that lasts, a total that was typed as the game shows it
// stays so, whatever is entered after it. Every call may throw a Refusal.
#pragma once

#include "core/games/rule_set.h"
#include "core/sheets/item_figures.h"

namespace yunque {

/// Holds, at today's values, the stats and the derived totals that were typed before.
void startCopying(const RuleSet& rules, Character& character);

/// Starts copying if need be, types the total and holds it. Nothing takes it back and lets it go.
void copyTotal(const RuleSet& rules, Character& character, StatIndex stat,
               std::optional<double> value);

/// The same for the worn set's damage range.
void copyRange(const RuleSet& rules, Character& character, const FigureInfo& figure,
               std::optional<ShownFigure> value);

/// To run after any edit, before `settle`. Each held total is made what it was, unless that edit
/// typed or cleared it. Wearing another set ends the copying.
void holdCopiedTotals(const RuleSet& rules, const Character& before, Character& after);

} // namespace yunque
