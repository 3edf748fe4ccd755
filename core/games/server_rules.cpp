#include "core/games/server_rules.h"

#include "core/games/game_data.h"
#include "core/model/find.h"

#include <cmath>
#include <span>

namespace yunque {
namespace {

constexpr int rulesFileFormat = 1;

RuleValue valueOf(const JsonNode& node) {
    if (!node.exists()) {
        return {};
    }
    return node.json().is_string() ? RuleValue(node.text()) : RuleValue(node.number());
}

Json jsonOf(const RuleValue& value) {
    if (const double* number = std::get_if<double>(&value)) {
        return jsonNumber(*number);
    }
    const std::string* formula = std::get_if<std::string>(&value);
    return formula == nullptr ? Json() : Json(*formula);
}

Json patchOf(const RuleChanges& changes) {
    Json patch = Json::object();
    for (const auto& [path, value] : changes) {
        // Key by key, since a pointer would take the skill level "15" for a place in a list.
        Json* place = &patch;
        for (std::size_t from = 1; from <= path.size();) {
            const std::size_t to = std::min(path.find('/', from), path.size());
            place = &(*place)[path.substr(from, to - from)];
            from = to + 1;
        }
        *place = jsonOf(value);
    }
    return patch;
}

/// A cap may be added only where a hit reads the total itself.
bool canTakeCap(const GameInfo& game, const std::string& id) {
    const StatInfo& stat = game.stat(id);
    const auto feeds = [&](const StatInfo& derived) { return contains(derived.from, id); };
    return stat.role == StatRole::Bonus && stat.effect == Effect::Modelled &&
           std::ranges::none_of(game.stats, feeds);
}

/// Follows `keys` down from `node`. A key such as "*stat" stands for every member, named by that
/// kind of word.
void expand(const GameInfo& game, const JsonNode& node, std::span<const std::string> keys,
            const EditableRule& rule, std::vector<EditableRule>& found) {
    if (keys.empty()) {
        const bool single = node.exists() && !node.json().is_structured();
        if (single || (rule.optional && canTakeCap(game, rule.names.back().id))) {
            found.push_back(rule);
            found.back().builtIn = valueOf(node);
        }
        return;
    }
    const bool every = keys.front().starts_with('*');
    for (const JsonNode& member : every ? node.members() : std::vector{node[keys.front()]}) {
        EditableRule inner = rule;
        inner.path += '/' + member.key();
        if (every) {
            inner.names.push_back({keys.front().substr(1), member.key()});
        }
        expand(game, member, keys.subspan(1), inner, found);
    }
}

void readPatch(const std::vector<EditableRule>& rules, const JsonNode& node,
               const std::string& path, RuleChanges& changes) {
    if (const EditableRule* rule = findBy(rules, &EditableRule::path, path)) {
        const RuleValue value = valueOf(node);
        if (const Result<void> checked = attempt([&] { checkRule(*rule, value); }); !checked) {
            node.refuse(checked.error().message);
        }
        if (value != rule->builtIn) {
            changes[path] = value;
        }
        return;
    }
    if (!node.exists() || !node.json().is_object()) {
        node.refuse({"rule_not_editable"});
    }
    for (const JsonNode& member : node.members()) {
        readPatch(rules, member, path + '/' + member.key(), changes);
    }
    // members() leaves out a null, which here lifts a cap.
    for (const auto& member : node.json().items()) {
        if (member.value().is_null()) {
            readPatch(rules, node[member.key()], path + '/' + member.key(), changes);
        }
    }
}

int builtInRevision(std::string_view id) {
    return loadGameData(ruleSet(id).info().folder).at("revision");
}

RuleChanges readRules(std::string_view id, const JsonNode& node) {
    const JsonNode revision = node["revision"];
    const int known = builtInRevision(id);
    if (revision.whole() > known) {
        revision.refuse(
            {"rules_newer", {{"found", revision.number()}, {"known", static_cast<double>(known)}}});
    }
    if (!node["patch"].exists()) {
        node["patch"].refuse({"value_missing"});
    }
    RuleChanges changes;
    readPatch(editableRules(id), node["patch"], {}, changes);
    return changes;
}

/// With the earliest revision that has all of these rules, so that older programs can still read
/// it.
Json rulesJson(std::string_view id, const RuleChanges& changes) {
    int revision = 1;
    for (const EditableRule& rule : editableRules(id)) {
        revision = changes.contains(rule.path) ? std::max(revision, rule.since) : revision;
    }
    return {{"revision", revision}, {"patch", patchOf(changes)}};
}

} // namespace

std::vector<EditableRule> editableRules(std::string_view id) {
    const GameInfo& game = ruleSet(id).info();
    const Json json = loadGameData(game.folder);
    const JsonNode data(json);

    std::vector<EditableRule> rules;
    for (const JsonNode& group : data["editable"].members()) {
        for (const JsonNode& entry : group.elements()) {
            const std::size_t first = rules.size();
            const EditableRule rule{.group = group.key(),
                                    .low = entry["low"].optionalNumber().value_or(0),
                                    .high = entry["high"].optionalNumber().value_or(0),
                                    .decimals = entry["decimals"].isTrue(),
                                    .optional = entry["optional"].isTrue(),
                                    .since = entry["since"].exists() ? entry["since"].whole() : 1};
            expand(game, data, entry["keys"].texts(), rule, rules);
            for (std::size_t i = first; entry["name"].exists() && i < rules.size(); ++i) {
                rules[i].names.push_back({"rule", entry["name"].text()});
            }
        }
    }
    return rules;
}

void checkRule(const EditableRule& rule, const RuleValue& value) {
    if (std::holds_alternative<std::monostate>(value)) {
        if (!rule.optional) {
            throw Refusal({"value_missing"});
        }
        return;
    }
    const std::string found = jsonOf(value).dump();
    const double* number = std::get_if<double>(&value);
    if (rule.isFormula() != (number == nullptr)) {
        throw Refusal({rule.isFormula() ? "expected_text" : "expected_number", {{"found", found}}});
    }
    if (number != nullptr && (*number < rule.low || *number > rule.high)) {
        throw Refusal(
            {"expected_within", {{"found", *number}, {"low", rule.low}, {"high", rule.high}}});
    }
    if (number != nullptr && !rule.decimals && *number != std::trunc(*number)) {
        throw Refusal({"expected_whole", {{"found", found}}});
    }
}

RuleChanges readServerRules(std::string_view id, const std::string& text) {
    if (text.empty()) {
        return {};
    }
    const Json plan{{"rules", parseJson(text)}};
    return readRules(id, JsonNode(plan)["rules"]);
}

std::string writeServerRules(std::string_view id, const RuleChanges& changes) {
    return changes.empty() ? std::string() : rulesJson(id, changes).dump();
}

std::unique_ptr<RuleSet> makeRuleSet(std::string_view id, const RuleChanges& changes) {
    return makePatchedRuleSet(id, patchOf(changes));
}

const RuleSet& rulesOf(const Plan& plan) {
    const auto own = attempt([&] { return &ruleSet(plan.ruleSet, plan.serverRules); });
    return own ? **own : ruleSet(plan.ruleSet);
}

std::string writeRulesFile(std::string_view id, const RuleChanges& changes) {
    return Json{{"rules_format", rulesFileFormat},
                {"ruleset", id},
                {"rules", rulesJson(id, changes)}}
               .dump(2) +
           '\n';
}

RuleChanges readRulesFile(std::string_view id, std::string_view text) {
    const Json json = parseJson(text);
    const JsonNode root(json);
    // A plan has the same two keys, so its rules can be borrowed too.
    if (!json.is_object() || !root["ruleset"].exists() || !root["rules"].exists()) {
        throw Refusal({"not_rules"});
    }
    if (const JsonNode format = root["rules_format"];
        format.exists() && format.whole() > rulesFileFormat) {
        format.refuse(
            {"rules_newer",
             {{"found", format.number()}, {"known", static_cast<double>(rulesFileFormat)}}});
    }
    if (!contains(variantsOf(id), root["ruleset"].text())) {
        throw Refusal({"rules_other_game", {{"name", root["ruleset"].text()}}});
    }
    RuleChanges changes = readRules(id, root["rules"]);
    makeRuleSet(id, changes);
    return changes;
}

} // namespace yunque
