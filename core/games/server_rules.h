// A private server's changes to a game's figures. A plan holds them as a JSON Merge Patch over the
// built-in data, which may touch only what that data lists as editable.
#pragma once

#include "core/games/rule_set.h"

#include <map>
#include <memory>
#include <variant>

namespace yunque {

/// Nothing, as for a cap that is lifted; a number; or a formula.
using RuleValue = std::variant<std::monostate, double, std::string>;

/// By JSON pointer into the game's data.
using RuleChanges = std::map<std::string, RuleValue>;

struct EditableRule {
    std::string group;
    std::string path;
    std::vector<Term> names; ///< from the widest to the narrowest: a buff, then its stat
    RuleValue builtIn;
    double low = 0;
    double high = 0;
    bool decimals = false;
    bool optional = false;
    int since = 1; ///< the revision of the data that first had it

    bool isFormula() const { return std::holds_alternative<std::string>(builtIn); }
};

std::vector<EditableRule> editableRules(std::string_view id);

/// Refuses a number that the rule does not take, or a value of the wrong kind.
void checkRule(const EditableRule& rule, const RuleValue& value);

/// From Plan::serverRules. Refuses, with its place, whatever is not editable.
RuleChanges readServerRules(std::string_view id, const std::string& text);

/// For Plan::serverRules; empty if nothing changes.
std::string writeServerRules(std::string_view id, const RuleChanges& changes);

/// Refuses a bad formula. Stats keep their indices.
std::unique_ptr<RuleSet> makeRuleSet(std::string_view id, const RuleChanges& changes);

/// With a plan's `serverRules`, which it refuses if they are bad. It lives as long as the program.
const RuleSet& ruleSet(std::string_view id, const std::string& serverRules);

/// With the plan's own rules, or without them if they cannot be applied, which planFlags reports.
const RuleSet& rulesOf(const Plan& plan);

/// The text of a file that carries a server's rules alone.
std::string writeRulesFile(std::string_view id, const RuleChanges& changes);

/// Refuses another game's.
RuleChanges readRulesFile(std::string_view id, std::string_view text);

} // namespace yunque
