// Metin2 PvP as the Paraíso server computes it. docs/metin2.md gives the rules.
#pragma once

#include "core/games/rule_set.h"

namespace yunque::metin2 {

inline constexpr const char* paraisoId = "metin2-paraiso";

const RuleSet& paraiso();

} // namespace yunque::metin2
