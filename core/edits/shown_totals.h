// A character's totals as the game's own window shows them, with the worn set and without buffs,
// and the edits that make them match what a player reads there. Every call may throw a Refusal.
#pragma once

#include "core/games/rule_set.h"
#include "core/sheets/item_figures.h"

#include <functional>
#include <optional>
#include <vector>

namespace yunque {

/// By StatIndex; nothing for a blank.
std::vector<std::optional<double>> shownTotals(const RuleSet& rules, const Character& character);

/// Makes the game's window show `value`; nothing takes back what was typed. A derived stat gets an
/// observed line, so that a later change of gear still counts.
void typeShownTotal(const RuleSet& rules, Character& character, StatIndex stat,
                    std::optional<double> value);

/// Makes the worn set's totals show this range; nothing takes back what was typed. Without a set
/// it is the character's own.
void typeSetFigure(const RuleSet& rules, Character& character, const FigureInfo& figure,
                   std::optional<ShownFigure> value);

/// Runs `edit`, then makes the derived totals that had been typed show the same again. So it does
/// not matter whether vitality is typed before or after HP and defence.
void keepingTypedTotals(const RuleSet& rules, Character& character,
                        const std::function<void(Character&)>& edit);

/// For when a server's rules change: each total that was typed or assumed stays what it was.
void keepTotalsUnder(const RuleSet& before, const RuleSet& after, Character& character);

} // namespace yunque
