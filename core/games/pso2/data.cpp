#include "core/games/pso2/data.h"

#include "core/games/game_data.h"

namespace yunque::pso2 {
namespace {

Fraction readExact(const JsonNode& node) {
    return Fraction::decimal(node.number());
}

Fraction readPercent(const JsonNode& node) {
    return over(Fraction::decimal(node.optionalNumber().value_or(0)), 100);
}

Type readType(const JsonNode& node) {
    return readChoice(node, Striking, {{"s", Striking}, {"r", Ranged}, {"t", Technique}});
}

Attack readAttack(const JsonNode& node) {
    const JsonNode power = node["power"];
    Attack attack{.type = readType(node["type"])};
    attack.power =
        readEach(power.exists() && power.json().is_array() ? power.elements() : std::vector{power},
                 readExact);

    std::optional<double> last;
    for (const double share : node["shares"].numbers()) {
        if (share == std::exchange(last, share)) {
            ++attack.shares.back().count;
        } else {
            attack.shares.push_back({1, Fraction::decimal(share)});
        }
    }
    attack.splitUnknown = attack.shares.empty();
    if (node["last_hit"].exists()) {
        attack.lastHit = readType(node["last_hit"]);
    }
    if (attack.splitUnknown) {
        attack.shares.push_back({1, Fraction::decimal(node["total"].optionalNumber().value_or(1))});
    }
    if (attack.power.empty()) {
        power.refuse({"value_missing"});
    }
    return attack;
}

SkillRule readSkillRule(const JsonNode& node) {
    using Only = SkillRule::Only;
    return {
        .only = readChoice(node["only"], Only::Always,
                           {{"normal_attack", Only::NormalAttack},
                            {"rare_weapon", Only::RareWeapon},
                            {"shifta", Only::Shifta},
                            {"wand", Only::Wand}}),
        .perElement = readPercent(node["per_element"]),
        .fromTechnique = readPercent(node["t_atk_share"]),
    };
}

Growth readGrowth(const JsonNode& node) {
    Growth growth;
    for (const JsonNode& point : node.elements()) {
        if (const std::vector<JsonNode> pair = point.elements(); pair.size() == 2) {
            growth[pair[0].whole()] = pair[1].whole();
        } else {
            point.refuse({"value_missing"});
        }
    }
    return growth;
}

Constants readConstants(const JsonNode& node) {
    return {
        .justAttack = readPercent(node["just_attack"]),
        .weakElement = readPercent(node["weak_element"]),
        .weakPoint = readPercent(node["weak_point"]),
        .lateScale = readPercent(node["late_scale"]),
        .ceiling = readPercent(node["roll_ceiling"]),
        .floor = readPercent(node["roll_floor"]),
        .rareDex = readPercent(node["rare_dex"]),
        .subclass = readPercent(node["subclass"]),
        .shifta = readPercent(node["shifta"]) - 1,
        .redDex = node["red_dex"].whole(),
        .rareFrom = node["rare_from"].whole(),
        .masteryFrom = node["mastery_from"].whole(),
        .baseCritical = node["base_critical"].whole(),
        .magPoints = node["mag_points"].whole(),
    };
}

} // namespace

Data readData(const GameInfo& game, Era era, const JsonNode& root) {
    Data data{
        .game = game, .era = era, .stats = {game}, .constants = readConstants(root["constants"])};
    for (const JsonNode& node : root["classes"].members()) {
        auto& growths = data.classes[node.key()];
        for (const JsonNode& stat : node["grows"].members()) {
            growths[game.indexOf(stat.key())] = readGrowth(root["growth"][stat.text()]);
        }
    }
    for (const JsonNode& node : root["race_percents"].members()) {
        data.races[node.key()] = node.numbersByKey();
    }
    for (const JsonNode& node : root["weapons"].members()) {
        data.weapons[node.key()] = readType(node);
    }
    for (const JsonNode& node : root["attacks"].members()) {
        if (node.key() != normalAttack && node.key() != customAttack) {
            data.attacks[node.key()] = readAttack(node);
        }
    }
    for (const JsonNode& node : root["passives"].members()) {
        data.skills[node.key()] = readSkillRule(node);
    }
    return data;
}

} // namespace yunque::pso2
