// Checks a plan against its game. The editors pass each edit through the same check, so whatever
// they save opens again.
#pragma once

#include "core/games/rule_set.h"

#include <string>
#include <string_view>

namespace yunque {

Result<Plan> openPlan(std::string_view text);

/// What openPlan does with a plan once it is read: checks it, and ties each typed damage range that
/// is not tied yet to the gear that it came with. Throws a Refusal.
void admitPlan(Plan& plan);

/// The same for one character.
void admitCharacter(const RuleSet& rules, Character& character);

/// The tying alone. A character that cannot be added up is left for a check to refuse.
void noteTypedRanges(Plan& plan);

/// Throws a Refusal.
void checkPlan(const Plan& plan);

/// Throws a Refusal whose place starts with `path`.
void checkCharacter(const RuleSet& rules, const Character& character, const std::string& path = {});

/// Throws a Refusal for a fraction in a whole stat, or a value past the stat's limit.
void checkValue(const StatInfo& stat, double value, const std::string& path = {});

/// Remarks on the plan as a whole.
std::vector<Flag> planFlags(const Plan& plan);

} // namespace yunque
