#include "core/games/mu/data.h"
#include "core/games/game_data.h"
#include <sstream>

namespace yunque::mu {
namespace {

/// As {"base": 200, "ene": 10}, or {"str+agi": 7}.
Terms readTerms(const GameInfo& game, const JsonNode& node) {
    Terms terms;
    for (const JsonNode& member : node.members()) {
        if (member.key() == "base") {
            terms.base = member.whole();
            continue;
        }
        Terms::Term& term = terms.terms.emplace_back(Terms::Term{.divisor = member.whole()});
        std::istringstream ids(member.key());
        for (std::string id; std::getline(ids, id, '+');) {
            term.stats.push_back(game.indexOf(id));
        }
    }
    return terms;
}

BaseRange readRange(const GameInfo& game, const JsonNode& node) {
    return {readTerms(game, node["min"]), readTerms(game, node["max"])};
}

Skill readSkill(const GameInfo& game, const JsonNode& node) {
    const auto number = [&](const char* key, int usual) {
        return node[key].exists() ? node[key].whole() : usual;
    };
    Skill skill{
        .kind = readChoice(node["kind"], Kind::Physical,
                           {{"wizardry", Kind::Wizardry}, {"curse", Kind::Curse}}),
        .power = number("power", 0),
        .added = readTerms(game, node["added"]),
        .share = number("share", 100),
        .addedFirst = readTerms(game, node["added_first"]),
        .onMonsters = number("on_monsters", 100),
        .perHorseLevel = number("per_horse_level", 0),
        .hits = number("hits", 1),
        .key = node["key"].textOr(),
        .addedByKey = node["added_by_key"].numbers(),
        .percentByKey = node["percent_by_key"].numbers(),
    };
    for (const ClassInfo& player : game.classes) {
        const JsonNode own = node["percent_for"][player.id];
        const JsonNode percent = own.exists() ? own : node["percent"];
        skill.percent[player.id] = percent.exists() ? readTerms(game, percent) : Terms{100};
    }
    return skill;
}

ClassData readClass(const GameInfo& game, const JsonNode& node) {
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
        .range = readRange(game, node["range"]),
        .withBow = node["with_bow"].exists() ? std::optional(readRange(game, node["with_bow"]))
                                             : std::nullopt,
        .twoWeapons = node["two_weapons"].numbers(),
        .casts = node["casts"].textOr() == "always",
        .castsByEnergy = node["casts"].textOr() == "by_energy",
        .usualGroup = node["usual_group"].exists() ? node["usual_group"].whole() : 0,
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
            data.classes[node.key()] = readClass(game, node);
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
    data.magic = readRange(game, root["magic_range"]);
    for (const JsonNode& node : root["attacks"].members()) {
        if (node.key() != normalAttack) {
            data.skills[node.key()] = readSkill(game, node);
        }
    }
    return data;
}

} // namespace yunque::mu
