// Stones, affixes and other options: things with a name that an item holds as one line or several.
#pragma once

#include "core/games/game_info.h"

#include <vector>

namespace yunque {

/// One thing on an item: a plain line, or all the lines of an option.
struct HeldOption {
    const LineOption* option = nullptr; ///< null if the game has none like it
    std::vector<std::size_t> lines;     ///< places in the item's `bonuses`; never empty
};

/// The game's entry for this line, whatever the slot. Null if it has none.
const LineOption* optionFor(const GameInfo& game, const Line& line);

/// The lines of one kind, in their order.
std::vector<HeldOption> heldOptions(const GameInfo& game, const Item& item,
                                    const std::string& kind);

/// The lines that the option takes on this item, at a grade that it has.
std::vector<Line> linesOf(const LineKind& kind, const LineOption& option, int grade,
                          const Item& item);

/// Puts `lines`, which may be none, where the option's were.
void replaceOption(Item& item, const HeldOption& held, const std::vector<Line>& lines);

} // namespace yunque
