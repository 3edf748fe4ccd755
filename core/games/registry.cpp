#include "core/games/game_data.h"
#include "core/games/metin2/metin2.h"
#include "core/games/mu/mu.h"
#include "core/games/pso2/pso2.h"
#include "core/games/rule_set.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"

#include <array>
#include <mutex>

namespace yunque {
namespace {

struct Registration {
    std::string_view id;
    std::string_view folder;
    std::unique_ptr<RuleSet> (*make)(GameInfo game, const JsonNode& data);
};

constexpr std::array registrations{
    Registration{"metin2-paraiso", "metin2", metin2::makeRules},
    Registration{"pso2-early", "pso2", pso2::makeEarlyRules},
    Registration{"pso2-late", "pso2", pso2::makeLateRules},
    Registration{"mu-jewel", "mu", mu::makeRules},
};

const Registration& registrationOf(std::string_view id) {
    if (const Registration* registration = findBy(registrations, &Registration::id, id)) {
        return *registration;
    }
    throw Refusal({"unknown_ruleset", {{"name", std::string(id)}, {"known", listed(ruleSetIds())}}},
                  "ruleset");
}

} // namespace

std::vector<std::string> ruleSetIds() {
    std::vector<std::string> ids;
    ids.reserve(registrations.size());
    for (const Registration& registration : registrations) {
        ids.emplace_back(registration.id);
    }
    return ids;
}

std::vector<std::string> variantsOf(std::string_view id) {
    std::vector<std::string> ids = ruleSetIds();
    std::erase_if(ids, [&](const std::string& other) {
        return registrationOf(other).folder != registrationOf(id).folder;
    });
    return ids;
}

std::unique_ptr<RuleSet> makePatchedRuleSet(std::string_view id, const Json& patch) {
    const Registration& game = registrationOf(id);
    const std::string folder(game.folder);
    Json data = loadGameData(folder);
    data.merge_patch(patch);
    return game.make(readGameInfo(std::string(id), folder, JsonNode(data)), JsonNode(data));
}

const RuleSet& ruleSet(std::string_view id) {
    return ruleSet(id, {});
}

const RuleSet& ruleSet(std::string_view id, const std::string& serverRules) {
    // Recursive, since a server's rules are checked against the built-in ones.
    static std::recursive_mutex mutex;
    static std::map<std::string, Result<std::unique_ptr<RuleSet>>> loaded;

    const std::string key = std::string(registrationOf(id).id) + ' ' + serverRules;
    const std::lock_guard lock(mutex);
    if (!loaded.contains(key)) {
        loaded.emplace(key,
                       attempt([&] { return makeRuleSet(id, readServerRules(id, serverRules)); }));
    }
    const Result<std::unique_ptr<RuleSet>>& rules = loaded.at(key);
    if (!rules) {
        throw Refusal(rules.error().message, rules.error().place);
    }
    return **rules;
}

} // namespace yunque
