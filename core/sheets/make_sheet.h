// From a character as it is stored to its totals. Every call may throw a Refusal.
#pragma once

#include "core/games/rule_set.h"

#include <string>

namespace yunque {

/// An empty `setName` means the set that is worn.
Sheet makeSheet(const RuleSet& rules, const Character& character, const std::string& setName = {});

/// The same fighter with one total replaced before anything reads it.
Fighter withPin(const RuleSet& rules, const Fighter& fighter, Pin pin);
Fighter withPins(const RuleSet& rules, const Fighter& fighter, const std::vector<Pin>& more);

} // namespace yunque
