#include "core/model/view_json.h"

#include "core/model/plan_json.h"

namespace yunque {

View readView(const JsonNode& node) {
    MatchupRequest matchup{
        .attacker = node["attacker"].textOr(),
        .target = node["target"].textOr(),
        .attack = node["attack"].textOr(),
    };
    for (const JsonNode& key : node["situation"].members()) {
        matchup.situation[key.key()] = key.json().is_string() ? key.text() : key.json().dump();
    }

    const JsonNode rollNode = node["roll"];
    const std::optional<Roll> roll = rollFromId(rollNode.textOr("all"));
    if (!roll) {
        rollNode.refuse({"unknown_roll", {{"found", rollNode.text()}}});
    }
    matchup.roll = *roll;

    return {matchup, node.membersBut({"attacker", "target", "attack", "situation", "roll"})};
}

Json writeView(const View& view) {
    Json object = Json::object();
    putUnlessEmpty(object, "attacker", view.matchup.attacker);
    putUnlessEmpty(object, "target", view.matchup.target);
    putUnlessEmpty(object, "attack", view.matchup.attack);
    putUnlessEmpty(object, "situation", view.matchup.situation);
    if (view.matchup.roll != Roll::All) {
        object["roll"] = idOf(view.matchup.roll);
    }
    return withOtherKeys(std::move(object), view.otherKeys);
}

} // namespace yunque
