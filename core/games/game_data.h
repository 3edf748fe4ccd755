// The files of resources/games/, which the build compiles into core.
#pragma once

#include "core/games/rule_set.h"
#include "core/model/json.h"

#include <memory>
#include <string>
#include <string_view>

namespace yunque {

/// `path` is such as "metin2/rules/stats.json". Empty if there is no such file.
std::string_view embeddedFile(std::string_view path);

/// A game's rules/*.json as one object.
Json loadGameData(const std::string& folder);

GameInfo readGameInfo(const std::string& id, const std::string& folder, const JsonNode& data);

/// Over the built-in data with a JSON Merge Patch on it, which nothing here checks.
std::unique_ptr<RuleSet> makePatchedRuleSet(std::string_view id, const Json& patch);

// The parts of readGameInfo.
void readGear(GameInfo& game, const JsonNode& data);
void readSkills(GameInfo& game, const JsonNode& data);

/// Without its levels, which a game may compute.
StockItem readStockItem(const JsonNode& node);

template <class Enum>
Enum readChoice(const JsonNode& node, Enum fallback, const std::map<std::string, Enum>& choices) {
    if (!node.exists()) {
        return fallback;
    }
    const auto found = choices.find(node.text());
    if (found == choices.end()) {
        node.refuse({"unknown_choice", {{"found", node.text()}}});
    }
    return found->second;
}

} // namespace yunque
