#include "core/model/guild_json.h"
#include "core/model/json.h"
#include "core/model/plan_json.h"
#include "core/model/plan_migration.h"
#include "core/model/view_json.h"

namespace yunque {
namespace {

/// Level 15 may be written "15" or 15.
std::string readSkillLevel(const JsonNode& node) {
    return node.exists() && node.json().is_number() ? std::to_string(node.whole()) : node.textOr();
}

std::optional<int> optionalWhole(const JsonNode& node) {
    return node.exists() ? std::optional(node.whole()) : std::nullopt;
}

Line readLine(const JsonNode& node) {
    return {
        .stat = node["stat"].text(),
        .value = node["value"].number(),
        .kind = node["kind"].textOr(),
        .source = node["source"].textOr(),
        .grade = optionalWhole(node["grade"]),
        .label = node["label"].textOr(),
        .otherKeys = node.membersBut({"stat", "value", "kind", "source", "grade", "label"}),
    };
}

Item readItem(const JsonNode& node) {
    return {
        .id = node["id"].text(),
        .name = node["name"].textOr(),
        .slot = node["slot"].text(),
        .type = node["type"].textOr(),
        .set = node["set"].textOr(),
        .catalogId = node["catalog_id"].textOr(),
        .upgrade = optionalWhole(node["upgrade"]),
        .fits = node["fits"].texts(),
        .blocks = node["blocks"].texts(),
        .stats = node["stats"].numbersByKey(),
        .bonuses = readEach(node["bonuses"].elements(), readLine),
        .otherKeys = node.membersBut({"id", "name", "slot", "type", "set", "catalog_id", "upgrade",
                                      "fits", "blocks", "stats", "bonuses"}),
    };
}

Buff readBuff(const JsonNode& node) {
    const JsonNode caster = node["caster"];
    return {
        .id = node["id"].text(),
        .level = readSkillLevel(node["level"]),
        .caster = caster.exists() ? std::optional(caster.numbersByKey()) : std::nullopt,
        .otherKeys = node.membersBut({"id", "level", "caster"}),
    };
}

SetEntry readSetEntry(const JsonNode& node) {
    if (!node.json().is_object()) {
        return {.item = node.text()};
    }
    return {
        .item = node["item"].text(),
        .slot = node["slot"].textOr(),
        .otherKeys = node.membersBut({"item", "slot"}),
    };
}

std::optional<TypedAt> readTypedAt(const JsonNode& node) {
    if (!node.exists()) {
        return std::nullopt;
    }
    constexpr int largest = 1'000'000'000;
    return TypedAt{static_cast<double>(node["min"].wholeWithin(0, largest)),
                   static_cast<double>(node["max"].wholeWithin(0, largest))};
}

OwnAttack readOwnAttack(const JsonNode& node) {
    return {
        .name = node["name"].text(),
        .type = node["type"].textOr(),
        .element = node["element"].textOr(),
        .power = node["power"].number(),
        .hits = optionalWhole(node["hits"]).value_or(1),
        .pp = optionalWhole(node["pp"]),
        .frames = optionalWhole(node["frames"]),
        .charged = node["charged"].isTrue(),
    };
}

GearSet readGearSet(const JsonNode& node) {
    return {
        .name = node["name"].text(),
        .items = readEach(node["items"].elements(), readSetEntry),
        .bonuses = readEach(node["bonuses"].elements(), readLine),
        .buffs = readEach(node["buffs"].elements(), readBuff),
        .typedAt = readTypedAt(node["typed_at"]),
        .otherKeys = node.membersBut({"name", "items", "bonuses", "buffs", "typed_at"}),
    };
}

std::map<std::string, std::string> readTexts(const JsonNode& node) {
    std::map<std::string, std::string> texts;
    for (const JsonNode& member : node.members()) {
        texts[member.key()] = readSkillLevel(member);
    }
    return texts;
}

std::set<std::string> readIds(const JsonNode& node) {
    const std::vector<std::string> list = node.texts();
    return {list.begin(), list.end()};
}

FilledIn readFilledIn(const JsonNode& node) {
    return {readIds(node["stats"]), readIds(node["items"]), readIds(node["skills"]),
            readIds(node["buffs"]), readIds(node["traits"])};
}

Character readCharacter(const JsonNode& node) {
    const JsonNode rotation = node["rotation"];
    return {
        .id = node["id"].textOr(),
        .name = node["name"].text(),
        .classId = node["class"].text(),
        .level = node["level"].whole(),
        .branch = node["branch"].textOr(),
        .sex = node["sex"].textOr(),
        .race = node["race"].textOr(),
        .subclass = node["subclass"].textOr(),
        .subclassLevel = optionalWhole(node["subclass_level"]),
        .team = node["team"].textOr(),
        .note = node["note"].textOr(),
        .updated = node["updated"].textOr(),
        .rival = node["rival"].isTrue(),
        .assumed = node["assumed"].isTrue(),
        .usualAttack = node["usual_attack"].textOr(),
        .rotation = rotation.exists() ? std::optional(rotation.texts()) : std::nullopt,
        .stats = node["stats"].numbersByKey(),
        .pinned = node["pinned"].numbersByKey(),
        .bonuses = readEach(node["bonuses"].elements(), readLine),
        .skills = readTexts(node["skills"]),
        .buffs = readEach(node["buffs"].elements(), readBuff),
        .items = readEach(node["items"].elements(), readItem),
        .gearSets = readEach(node["gear_sets"].elements(), readGearSet),
        .worn = node["worn"].textOr(),
        .filledIn = readFilledIn(node["filled_in"]),
        .groupsOff = readIds(node["groups_off"]),
        .copying =
            node["copying"].exists() ? std::optional(readIds(node["copying"])) : std::nullopt,
        .typedAt = readTypedAt(node["typed_at"]),
        .ownAttacks = readEach(node["own_attacks"].elements(), readOwnAttack),
        .monster = readTexts(node["monster"]),
        .ownColumns = readTexts(node["own_columns"]),
        .otherKeys = node.membersBut(
            {"id",           "name",       "class",          "level",     "branch",      "sex",
             "race",         "subclass",   "subclass_level", "team",      "note",        "updated",
             "rotation",     "groups_off", "copying",        "filled_in", "rival",       "assumed",
             "usual_attack", "stats",      "pinned",         "bonuses",   "skills",      "buffs",
             "items",        "gear_sets",  "worn",           "typed_at",  "own_attacks", "monster",
             "own_columns"}),
    };
}

int formatOf(const JsonNode& root) {
    if (!root.json().is_object() || !root["format"].exists()) {
        throw Refusal({"not_a_plan"});
    }
    const JsonNode format = root["format"];
    if (format.whole() < 1 || format.whole() > planFormat) {
        format.refuse({format.whole() > planFormat ? "format_newer" : "format_unknown",
                       {{"found", format.number()}, {"known", static_cast<double>(planFormat)}}});
    }
    return format.whole();
}

} // namespace

Result<Plan> readPlan(std::string_view text) {
    return attempt([&] {
        Json json = parseJson(text);
        const JsonNode root(json);
        if (formatOf(root) == 1) {
            migrateFormatOne(json);
        }

        return Plan{
            .ruleSet = root["ruleset"].text(),
            .serverRules = root["rules"].exists() ? root["rules"].json().dump() : std::string(),
            .characters = readEach(root["characters"].elements(), readCharacter),
            .view = root["view"].exists() ? std::optional(readView(root["view"])) : std::nullopt,
            .guild = readGuildRecords(root["guild_records"]),
            .otherKeys = root.membersBut(
                {"format", "ruleset", "rules", "characters", "view", "guild_records"}),
        };
    });
}

std::optional<Roll> rollFromId(std::string_view id) {
    for (const Roll roll : {Roll::All, Roll::Min, Roll::Mid, Roll::Max}) {
        if (idOf(roll) == id) {
            return roll;
        }
    }
    return std::nullopt;
}

} // namespace yunque
