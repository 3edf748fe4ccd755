// The figures of resources/games/mu/rules/, in the form that the formulas read.
#pragma once

#include "core/games/game_info.h"
#include "core/math/whole.h"
#include "core/model/json.h"

#include <map>
#include <optional>

namespace yunque::mu {

struct Stats {
    const GameInfo& game;

    StatIndex agi = game.indexOf("agi");
    StatIndex vit = game.indexOf("vit");
    StatIndex hp = game.indexOf("hp");
    StatIndex hpPct = game.indexOf("hp_pct");
    StatIndex maxHp = game.indexOf("max_hp");
    StatIndex damageMin = game.indexOf("damage_min");
    StatIndex damageMax = game.indexOf("damage_max");
    StatIndex critical = game.indexOf("critical");
    StatIndex excellent = game.indexOf("excellent");
    StatIndex ignoreDefense = game.indexOf("ignore_defense");
    StatIndex doubleDamage = game.indexOf("double_damage");
    StatIndex defense = game.indexOf("defense");
    StatIndex totalDefense = game.indexOf("total_defense");
    StatIndex rate = game.indexOf("rate");
    StatIndex reduction = game.indexOf("reduction");
    StatIndex reflect = game.indexOf("reflect");
    StatIndex wingDamage = game.indexOf("wing_damage");
    StatIndex wingAbsorb = game.indexOf("wing_absorb");
    StatIndex petDamage = game.indexOf("pet_damage");
    StatIndex petAbsorb = game.indexOf("pet_absorb");
    StatIndex horse = game.indexOf("horse");
};

/// What the guide says of reflect on one class.
struct ReflectAdvice {
    std::string verdict; ///< empty if it says nothing
    int mostPieces = 0;  ///< 0 where it gives no number
    int hpPieces = 0;
};

struct ClassData {
    Whole agilityPerDefense = 1;
    Whole firstVitality = 0;
    double firstHp = 0;
    double hpPerLevel = 0;
    double hpPerVitality = 0;
    ReflectAdvice reflect;
};

struct ArmorSet {
    Whole bonus = 0;
    std::string verdict;
    bool assumed = false; ///< the guide lists it under two bonuses
};

/// A stat that the guide names as a source of another, without a figure.
struct Coefficient {
    StatIndex stat = 0;
    StatIndex from = 0;
    double times = 0;
};

struct Constants {
    Whole baseReduction = 0;
    Whole baseReflect = 0;
    Whole advisedReflect = 0;
    Whole reflectChance = 0;
    Whole mostBounces = 0;
    Whole excellentDivisor = 1;
    Whole agilityPerHorseDefense = 1;
};

struct Data {
    const GameInfo& game;
    Stats stats;
    Constants constants;
    std::map<std::string, ClassData> classes; ///< players' only
    std::map<std::string, ArmorSet> sets;
    std::vector<Coefficient> coefficients;

    /// Null for a monster.
    const ClassData* classOf(const Character& character) const;
};

/// `game` must outlive the result.
Data readData(const GameInfo& game, const JsonNode& root);

} // namespace yunque::mu
