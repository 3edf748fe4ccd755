#include "core/games/mu/data.h"

namespace yunque::mu {
namespace {

ClassData readClass(const JsonNode& node) {
    const JsonNode reflect = node["reflect"];
    const auto count = [&](const char* key) {
        return reflect[key].exists() ? reflect[key].whole() : 0;
    };
    return {
        .agilityPerDefense = node["agility_per_defense"].wholeWithin(1, 1'000'000),
        .firstVitality = node["first_vitality"].whole(),
        .firstHp = node["first_hp"].number(),
        .hpPerLevel = node["hp_per_level"].number(),
        .hpPerVitality = node["hp_per_vitality"].number(),
        .reflect = {reflect["verdict"].textOr(), count("most_pieces"), count("hp_pieces")},
    };
}

Constants readConstants(const JsonNode& node) {
    return {
        .baseReduction = node["base_reduction"].whole(),
        .baseReflect = node["base_reflect"].whole(),
        .advisedReflect = node["advised_reflect"].whole(),
        .reflectChance = node["reflect_chance"].wholeWithin(0, 100),
        .mostBounces = node["most_bounces"].wholeWithin(1, 100),
        .excellentDivisor = node["excellent_divisor"].wholeWithin(1, 1'000'000),
        .agilityPerHorseDefense = node["agility_per_horse_defense"].wholeWithin(1, 1'000'000),
    };
}

} // namespace

const ClassData* Data::classOf(const Character& character) const {
    const auto found = classes.find(character.classId);
    return found == classes.end() ? nullptr : &found->second;
}

Data readData(const GameInfo& game, const JsonNode& root) {
    Data data{.game = game, .stats = {game}, .constants = readConstants(root["constants"])};
    for (const JsonNode& node : root["classes"].members()) {
        if (!node["foe"].isTrue()) {
            data.classes[node.key()] = readClass(node);
        }
    }
    for (const JsonNode& node : root["sets"].members()) {
        data.sets[node.key()] = {node["bonus"].whole(), node["verdict"].textOr(),
                                 node["assumed"].isTrue()};
    }
    for (const JsonNode& stat : root["coefficients"].members()) {
        for (const JsonNode& from : stat.members()) {
            data.coefficients.push_back(
                {game.indexOf(stat.key()), game.indexOf(from.key()), from.number()});
        }
    }
    return data;
}

} // namespace yunque::mu
