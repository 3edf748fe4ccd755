// Phantasy Star Online 2, by its early and its late formula. docs/pso2.md gives the rules.
#pragma once

#include "core/games/rule_set.h"
#include "core/model/json.h"

#include <memory>

namespace yunque::pso2 {

std::unique_ptr<RuleSet> makeEarlyRules(GameInfo game, const JsonNode& data);
std::unique_ptr<RuleSet> makeLateRules(GameInfo game, const JsonNode& data);

} // namespace yunque::pso2
