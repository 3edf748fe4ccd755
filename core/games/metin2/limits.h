// The caps that depend on more than one total.
#pragma once

#include "core/games/metin2/hit_context.h"

namespace yunque::metin2 {

std::vector<Flag> limitFlags(const Data& data, const Fighter& fighter);
std::vector<Flag> limitFlags(const HitContext& context, const std::vector<Step>& steps);

/// A critical or a pierce that is more than certain.
std::vector<Flag> chanceFlags(const HitContext& context);

/// Nothing for a stat whose limit is the same in every matchup.
std::optional<double> limitOf(const HitContext& context, StatRef stat);

} // namespace yunque::metin2
