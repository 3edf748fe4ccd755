#include "core/games/game_data.h"
#include "core/model/find.h"

namespace yunque {
namespace {

double readValue(const SituationKey& key, const JsonNode& node) {
    if (key.type == SituationKey::Type::Switch) {
        return node.isTrue() ? 1 : 0;
    }
    if (key.type != SituationKey::Type::Choice) {
        return node.number();
    }
    const auto choice = std::ranges::find(key.choices, node.text());
    if (choice == key.choices.end()) {
        node.refuse({"unknown_choice", {{"found", node.text()}}});
    }
    return static_cast<double>(choice - key.choices.begin());
}

SituationKey readSituationKey(const JsonNode& node) {
    using Type = SituationKey::Type;
    SituationKey key{
        .id = node.key(),
        .type = readChoice(node["type"], node["choices"].exists() ? Type::Choice : Type::Switch,
                           {{"whole", Type::Whole}, {"real", Type::Real}}),
        .min = node["min"].optionalNumber().value_or(0),
        .max = node["max"].optionalNumber().value_or(1),
        .choices = node["choices"].texts(),
        .attacks = node["attacks"].texts(),
        .forSkills = node["for_skills"].isTrue(),
        .expert = node["expert"].isTrue(),
        .forFoes = node["for_foes"].isTrue(),
    };
    key.usual = node["usual"].exists() ? readValue(key, node["usual"]) : 0;
    return key;
}

Condition readCondition(const GameInfo& game, const JsonNode& node) {
    Condition condition;
    for (const JsonNode& part : node.members()) {
        const SituationKey* key = findBy(game.situation, &SituationKey::id, part.key());
        if (key == nullptr) {
            part.refuse({"unknown_choice", {{"found", part.key()}}});
        }
        condition[key->id] =
            readEach(part.json().is_array() ? part.elements() : std::vector{part},
                     [&](const JsonNode& value) { return readValue(*key, value); });
    }
    return condition;
}

Situation readSettings(const GameInfo& game, const JsonNode& node) {
    Situation settings;
    for (const auto& [key, values] : readCondition(game, node)) {
        settings[key] = values.empty() ? 0 : values.front();
    }
    return settings;
}

AttackInfo readAttack(const GameInfo& game, const JsonNode& node) {
    const auto count = [&](const char* key) {
        return node[key].exists() ? std::optional(node[key].whole()) : std::nullopt;
    };
    return {
        .id = node.key(),
        .classId = node["class"].textOr(),
        .branch = node["branch"].textOr(),
        .needs = node["needs"].texts(),
        .implies = readSettings(game, node["implies"]),
        .fixed = readSettings(game, node["fixed"]),
        .classes = node["classes"].texts(),
        .element = node["element"].textOr(),
        .pp = count("pp"),
        .frames = count("frames"),
        .year = node["year"].textOr(),
    };
}

PassiveInfo readPassive(const GameInfo& game, const JsonNode& node) {
    const auto readGain = [&](const JsonNode& gain) {
        return Gain{gain["on"].textOr(), readCondition(game, gain["when"]),
                    gain["percent"].optionalNumber().value_or(100),
                    gain["attack"].optionalNumber().value_or(0)};
    };
    return {
        .id = node.key(),
        .classes = node["classes"].texts(),
        .mainOnly = node["main_only"].isTrue(),
        .needs = node["needs"].textOr(),
        .when = readCondition(game, node["when"]),
        .gains = readEach(node["gains"].elements(), readGain),
    };
}

BuffInfo readBuffInfo(const JsonNode& node) {
    return {node.key(), node["class"].textOr(), node["branch"].textOr(), node["caster"].texts()};
}

} // namespace

void readSkills(GameInfo& game, const JsonNode& data) {
    game.situation = readEach(data["situation"].members(), readSituationKey);
    game.attacks = readEach(data["attacks"].members(),
                            [&](const JsonNode& node) { return readAttack(game, node); });
    game.passives = readEach(data["passives"].members(),
                             [&](const JsonNode& node) { return readPassive(game, node); });
    game.buffs = readEach(data["buffs"].members(), readBuffInfo);
    game.skillLevels =
        readEach(data["skill_power"].members(), [](const JsonNode& level) { return level.key(); });
    game.topSkillLevel = data["top_skill_level"].textOr();
    game.ownAttackTypes = data["own_attacks"]["types"].texts();
    game.elements = data["own_attacks"]["elements"].texts();
}

} // namespace yunque
