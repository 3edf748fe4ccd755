#include "core/model/plan_migration.h"

#include "core/model/find.h"
#include "core/model/view_json.h"

#include <array>
#include <span>

namespace yunque {
namespace {

std::span<Json> listAt(Json& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && found->is_array() ? found->get_ref<Json::array_t&>()
                                                      : std::span<Json>();
}

template <class Read>
void setAsideUnless(const Read& read, Json& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        const auto value = object.find(key);
        if (value == object.end() || value->is_null() ||
            attempt([&] { std::invoke(read, JsonNode(*value)); })) {
            continue;
        }
        std::string aside = key;
        while (object.contains(aside)) {
            aside.insert(0, "old_");
        }
        Json kept = std::move(*value);
        object.erase(value);
        appendMember(object, aside, std::move(kept));
    }
}

/// For a key that would change a result, whatever it holds.
void neverRead(const JsonNode& node) {
    node.refuse({"unknown_choice"});
}

void migrateView(Json& view) {
    constexpr std::array<std::string_view, 5> firstKeys{"attacker", "target", "attack", "situation",
                                                        "roll"};
    const Json given = view;
    for (const JsonNode& member : JsonNode(given).members()) {
        const auto readAlone = [&](const JsonNode& value) {
            const Json alone{{member.key(), value.json()}};
            readView(JsonNode(alone));
        };
        if (!contains(firstKeys, member.key())) {
            setAsideUnless(readAlone, view, {member.key().c_str()});
        }
    }

    // No attack now means a whole fight, which has no fixed roll.
    if (view.value("roll", Json("all")) != "all" && !view.contains("attack")) {
        view["attack"] = "normal";
    }
}

} // namespace

void migrateFormatOne(Json& plan) {
    // A game that reads a key refused a wrong type in format 1 too.
    const std::string game = JsonNode(plan)["ruleset"].text();

    if (plan.contains("view") && plan["view"].is_object()) {
        migrateView(plan["view"]);
    }
    setAsideUnless(neverRead, plan, {"guild_records"});
    for (Json& character : listAt(plan, "characters")) {
        setAsideUnless(&JsonNode::members, character, {"filled_in"});
        setAsideUnless(&JsonNode::texts, character, {"groups_off", "copying"});
        setAsideUnless(neverRead, character, {"typed_at", "own_attacks", "monster", "own_columns"});
        for (Json& set : listAt(character, "gear_sets")) {
            setAsideUnless(neverRead, set, {"typed_at"});
        }
        setAsideUnless(&JsonNode::text, character, {"team", "note", "updated"});
        if (!game.starts_with("pso2")) {
            setAsideUnless(&JsonNode::text, character, {"race", "subclass"});
            setAsideUnless(&JsonNode::whole, character, {"subclass_level"});
        }
        for (Json& item : listAt(character, "items")) {
            setAsideUnless(&JsonNode::text, item, {"catalog_id"});
            setAsideUnless(&JsonNode::whole, item, {"upgrade"});
            if (game != "mu-jewel") {
                setAsideUnless(&JsonNode::text, item, {"set"});
            }
        }
    }
}

} // namespace yunque
