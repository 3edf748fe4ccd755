// What class, race, subclass and Shifta add to a character's totals.
#pragma once

#include "core/games/flows/open_gear.h"
#include "core/games/pso2/data.h"
#include "core/games/sheet.h"

namespace yunque::pso2 {

void derive(const Data& data, const Build& build, Ledger& ledger);
void derive(const Data& data, const Build& build, OpenLedger& ledger);

std::vector<Flag> sheetFlags(const Data& data, const Build& build);

} // namespace yunque::pso2
