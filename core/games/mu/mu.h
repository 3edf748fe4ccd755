// MU Online on the Jewel MU servers. docs/mu.md gives the rules.
#pragma once

#include "core/games/rule_set.h"
#include "core/model/json.h"

#include <memory>

namespace yunque::mu {

std::unique_ptr<RuleSet> makeRules(GameInfo game, const JsonNode& data);

} // namespace yunque::mu
