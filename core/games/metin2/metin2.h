// Metin2 PvP as the Paraíso server computes it. docs/metin2.md gives the rules.
#pragma once

#include "core/games/rule_set.h"
#include "core/model/json.h"

#include <memory>

namespace yunque::metin2 {

std::unique_ptr<RuleSet> makeRules(GameInfo game, const JsonNode& data);

} // namespace yunque::metin2
