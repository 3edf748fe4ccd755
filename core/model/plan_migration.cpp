#include "core/model/plan_migration.h"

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

} // namespace

void migrateFormatOne(Json& plan) {
    // A game that reads a key refused a wrong type in format 1 too.
    const std::string game = JsonNode(plan)["ruleset"].text();

    for (Json& character : listAt(plan, "characters")) {
        setAsideUnless(&JsonNode::members, character, {"filled_in"});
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
