// The mean of a Metin2 cast while one side's gear is open, from the steps of the hit itself.
#pragma once

#include "core/games/flows/open_gear.h"
#include "core/games/metin2/data.h"

namespace yunque::metin2 {

Expr meanOf(const Data& data, const OpenMatchup& open);

} // namespace yunque::metin2
