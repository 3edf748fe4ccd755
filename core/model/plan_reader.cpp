#include "core/model/find.h"
#include "core/model/json.h"
#include "core/model/plan_json.h"
#include "core/model/view_json.h"

namespace yunque {
namespace {

/// Level 15 may be written "15" or 15.
std::string readSkillLevel(const JsonNode& node) {
    return node.exists() && node.json().is_number() ? std::to_string(node.whole()) : node.textOr();
}

/// Reads the keys that format 1 lets hold anything at all. One of another type is left among the
/// other keys.
class LooseKeys {
public:
    explicit LooseKeys(const JsonNode& node) : m_node(node) {}

    std::string text(const char* key) {
        const JsonNode value = m_node[key];
        if (!value.exists() || !value.json().is_string() || value.text().empty()) {
            return {};
        }
        m_read.emplace_back(key);
        return value.text();
    }

    std::optional<int> whole(const char* key) {
        const Result<int> value = m_node[key].exists()
                                      ? attempt([&] { return m_node[key].whole(); })
                                      : tl::unexpected(Problem());
        if (!value) {
            return std::nullopt;
        }
        m_read.emplace_back(key);
        return *value;
    }

    OtherKeys othersBut(std::vector<std::string_view> known) const {
        append(known, m_read);
        return m_node.membersBut(known);
    }

private:
    const JsonNode& m_node;
    std::vector<std::string_view> m_read;
};

Line readLine(const JsonNode& node) {
    const JsonNode grade = node["grade"];
    return {
        .stat = node["stat"].text(),
        .value = node["value"].number(),
        .kind = node["kind"].textOr(),
        .source = node["source"].textOr(),
        .grade = grade.exists() ? std::optional(grade.whole()) : std::nullopt,
        .label = node["label"].textOr(),
        .otherKeys = node.membersBut({"stat", "value", "kind", "source", "grade", "label"}),
    };
}

Item readItem(const JsonNode& node) {
    LooseKeys loose(node);
    return {
        .id = node["id"].text(),
        .name = node["name"].textOr(),
        .slot = node["slot"].text(),
        .type = node["type"].textOr(),
        .set = loose.text("set"),
        .catalogId = loose.text("catalog_id"),
        .upgrade = loose.whole("upgrade"),
        .fits = node["fits"].texts(),
        .blocks = node["blocks"].texts(),
        .stats = node["stats"].numbersByKey(),
        .bonuses = readEach(node["bonuses"].elements(), readLine),
        .otherKeys =
            loose.othersBut({"id", "name", "slot", "type", "fits", "blocks", "stats", "bonuses"}),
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

GearSet readGearSet(const JsonNode& node) {
    return {
        .name = node["name"].text(),
        .items = readEach(node["items"].elements(), readSetEntry),
        .bonuses = readEach(node["bonuses"].elements(), readLine),
        .buffs = readEach(node["buffs"].elements(), readBuff),
        .otherKeys = node.membersBut({"name", "items", "bonuses", "buffs"}),
    };
}

std::map<std::string, std::string> readSkills(const JsonNode& node) {
    std::map<std::string, std::string> skills;
    for (const JsonNode& skill : node.members()) {
        skills[skill.key()] = readSkillLevel(skill);
    }
    return skills;
}

Character readCharacter(const JsonNode& node) {
    LooseKeys loose(node);
    return {
        .id = node["id"].textOr(),
        .name = node["name"].text(),
        .classId = node["class"].text(),
        .level = node["level"].whole(),
        .branch = node["branch"].textOr(),
        .sex = node["sex"].textOr(),
        .race = loose.text("race"),
        .subclass = loose.text("subclass"),
        .subclassLevel = loose.whole("subclass_level"),
        .team = loose.text("team"),
        .note = loose.text("note"),
        .updated = loose.text("updated"),
        .rival = node["rival"].isTrue(),
        .assumed = node["assumed"].isTrue(),
        .usualAttack = node["usual_attack"].textOr(),
        .stats = node["stats"].numbersByKey(),
        .pinned = node["pinned"].numbersByKey(),
        .bonuses = readEach(node["bonuses"].elements(), readLine),
        .skills = readSkills(node["skills"]),
        .buffs = readEach(node["buffs"].elements(), readBuff),
        .items = readEach(node["items"].elements(), readItem),
        .gearSets = readEach(node["gear_sets"].elements(), readGearSet),
        .worn = node["worn"].textOr(),
        .otherKeys = loose.othersBut({"id", "name", "class", "level", "branch", "sex", "rival",
                                      "assumed", "usual_attack", "stats", "pinned", "bonuses",
                                      "skills", "buffs", "items", "gear_sets", "worn"}),
    };
}

void checkFormat(const JsonNode& root) {
    if (!root.json().is_object() || !root["format"].exists()) {
        throw Refusal({"not_a_plan"});
    }
    const JsonNode format = root["format"];
    if (format.whole() != planFormat) {
        format.refuse({format.whole() > planFormat ? "format_newer" : "format_unknown",
                       {{"found", format.number()}, {"known", static_cast<double>(planFormat)}}});
    }
}

} // namespace

Result<Plan> readPlan(std::string_view text) {
    return attempt([&] {
        const Json json = parseJson(text);
        const JsonNode root(json);
        checkFormat(root);

        return Plan{
            .ruleSet = root["ruleset"].text(),
            .serverRules = root["rules"].exists() ? root["rules"].json().dump() : std::string(),
            .characters = readEach(root["characters"].elements(), readCharacter),
            .view = root["view"].exists() ? std::optional(readView(root["view"])) : std::nullopt,
            .otherKeys = root.membersBut({"format", "ruleset", "rules", "characters", "view"}),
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
