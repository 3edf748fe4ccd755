#include "core/games/metin2/data.h"

#include "core/model/json.h"

#include <array>

namespace yunque::metin2 {
namespace {

Formula readFormula(const JsonNode& node) {
    const std::array<Variable, InputCount> variables{{
        {"atk", true},
        {"mwep", true},
        {"k"},
        {"ar"},
        {"lv"},
        {"str"},
        {"dex"},
        {"vit"},
        {"int"},
        {"chain"},
    }};
    Result<Formula> formula = Formula::parse(node.text(), variables);
    if (!formula) {
        node.refuse(formula.error().message);
    }
    return *std::move(formula);
}

std::optional<Formula> readOptionalFormula(const JsonNode& node) {
    return node.exists() ? std::optional(readFormula(node)) : std::nullopt;
}

Skill readSkill(const JsonNode& node) {
    const std::map<std::string, SkillKind> kinds{{"melee", SkillKind::Melee},
                                                 {"arrow", SkillKind::Arrow},
                                                 {"magic", SkillKind::Magic},
                                                 {"plain", SkillKind::Plain}};
    Skill skill{
        .kind = kinds.at(node["kind"].text()),
        .basis = node["in_guide"].isTrue() ? Basis::Guide : Basis::Stock,
        .hits = node["hits"].whole(),
        .splash = node["splash"].whole(),
        .cooldown = node["cooldown"].whole(),
        .busy = node["busy"].exists() ? node["busy"].whole() : 0,
        .formula = readFormula(node["formula"]),
        .repeats = node["repeats"].isTrue(),
        .ambush = node["ambush"].isTrue(),
        .plainAttack = node["plain_attack"].isTrue(),
        .ignoresDefense = readOptionalFormula(node["ignores_defense"]),
        .ignoresEvasion = readOptionalFormula(node["ignores_evasion"]),
    };
    if (const std::optional<double> factor = node["dagger_factor"].optionalNumber()) {
        skill.daggerFactor = static_cast<float>(*factor);
    }
    if (const bool poisons = node["poisons"].exists(); poisons || node["burns"].exists()) {
        skill.affliction = {poisons ? Affliction::Poison : Affliction::Burning,
                            readFormula(node[poisons ? "poisons" : "burns"]),
                            node["effect_assumed"].isTrue() ? Basis::Assumed : Basis::Stock};
    }
    return skill;
}

FightData readFight(const JsonNode& node) {
    const JsonNode times = node["times"];
    return {
        .poisonTicks = times["poison_ticks"].whole(),
        .burningTicks = times["burning_ticks"].whole(),
        .betweenTicks = Whole{1000} * times["tick_seconds"].whole(),
        .duel = Whole{1000} * times["duel_seconds"].whole(),
        .bareHands = node["bare_hands"].number(),
        .potions = node["potions"].whole(),
    };
}

Limits readLimits(const JsonNode& node) {
    return {
        .hpFromPercent = node["hp_from_percent"].whole(),
        .spFromPercent = node["sp_from_percent"].whole(),
        .shopDefense = node["shop_defense"].whole(),
        .shopAttack = node["shop_attack"].whole(),
        .rating = node["rating"].whole(),
    };
}

} // namespace

Data readData(const GameInfo& game, const JsonNode& root) {
    Data data{.game = game,
              .stats = {game},
              .limits = readLimits(root["limits"]),
              .poisonByLevelGap = root["poison_by_level_gap"].numbers(),
              .burningTick = readFormula(root["burning_tick"]),
              .fight = readFight(root["fight"]),
              .poisonByRank = root["poison_by_rank"].numbersByKey()};

    for (const JsonNode& node : root["classes"].members()) {
        if (node["foe"].isTrue()) {
            data.classes[node.key()] = {0, data.stats.str, data.stats.vsMonster,
                                        data.stats.resistAverage};
            continue;
        }
        data.classes[node.key()] = {
            .baseHp = node["base_hp"].whole(),
            .secondStat = game.indexOf(node["second_stat"].text()),
            .strongAgainst = game.indexOf("vs_" + node.key()),
            .resistance = game.indexOf("resist_" + node.key()),
        };
    }
    for (const JsonNode& node : root["weapons"].members()) {
        data.weapons[node.key()] = {game.indexOf(node["resistance"].text()),
                                    node["hits_per_second"].numbersByKey()};
    }
    for (const JsonNode& node : root["attacks"].members()) {
        if (node.key() != normalAttack) {
            data.skills[node.key()] = readSkill(node);
        }
    }
    for (const JsonNode& node : root["buffs"].members()) {
        std::vector<BuffEffect>& effects = data.buffs[node.key()];
        for (const JsonNode& effect : node["adds"].members()) {
            effects.push_back({game.indexOf(effect.key()), readFormula(effect)});
        }
    }
    for (const JsonNode& node : root["skill_power"].members()) {
        data.power[node.key()] = node.whole();
    }
    for (const JsonNode& node : root["horse"].members()) {
        data.horse[game.indexOf(node.key())] = node.numbers();
    }
    return data;
}

} // namespace yunque::metin2
