// The game and the items that --ruleset and --catalog choose.
#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace yunque {

tl::expected<const GameInfo*, QString> gameNamed(const QString& ruleSetId);

/// The items of --catalog, then the game's own. The window's catalogues are left out, so that a
/// command gives the same answer on every computer.
tl::expected<std::vector<StockItem>, QString>
chosenStock(const GameInfo& game, const Arguments& arguments, Console& console);

} // namespace yunque
