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

    StatIndex str = game.indexOf("str");
    StatIndex agi = game.indexOf("agi");
    StatIndex ene = game.indexOf("ene");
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
    StatIndex weaponMin = game.indexOf("weapon_min");
    StatIndex weaponMax = game.indexOf("weapon_max");
    StatIndex magicPower = game.indexOf("magic_power");
    StatIndex addedDamage = game.indexOf("added_damage");
    StatIndex addedMin = game.indexOf("added_min");
    StatIndex addedMax = game.indexOf("added_max");
    StatIndex criticalDamage = game.indexOf("critical_damage");
    StatIndex skillDamage = game.indexOf("skill_damage");
    StatIndex pvpDamage = game.indexOf("pvp_damage");
    StatIndex damagePct = game.indexOf("damage_pct");
    StatIndex levelDamage = game.indexOf("level_damage");
};

/// What the guide says of reflect on one class.
struct ReflectAdvice {
    std::string verdict; ///< empty if it says nothing
    int mostPieces = 0;  ///< 0 where it gives no number
    int hpPieces = 0;
};

/// A number and some stats, each over its divisor with the fraction dropped.
struct Terms {
    struct Term {
        std::vector<StatIndex> stats; ///< added up first
        Whole divisor = 1;
    };

    Whole base = 0;
    std::vector<Term> terms;
};

struct BaseRange {
    Terms low;
    Terms high;
};

/// In the order of the situation key `damage_kind`.
enum class Kind { Usual, Physical, Wizardry, Curse };

struct Skill {
    Kind kind = Kind::Physical;
    Whole power = 0;   ///< k
    Terms added;       ///< e
    Whole share = 100; ///< of all that it adds to the range
    Terms addedFirst;
    std::map<std::string, Terms> percent; ///< m, by class
    Whole onMonsters = 100;
    Whole perHorseLevel = 0;
    int hits = 1;

    /// A situation key, by whose value it has more of e, or a part of m.
    std::string key;
    std::vector<double> addedByKey;
    std::vector<double> percentByKey;
};

struct ClassData {
    Whole agilityPerDefense = 1;
    Whole firstVitality = 0;
    double firstHp = 0;
    double hpPerLevel = 0;
    double hpPerVitality = 0;
    ReflectAdvice reflect;
    BaseRange range;
    std::optional<BaseRange> withBow;
    std::vector<double> twoWeapons; ///< the percents of minimum and maximum; empty for one hand
    bool casts = false;
    bool castsByEnergy = false; ///< only with more energy than strength
    int usualGroup = 0;         ///< of a weapon that has no number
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
    BaseRange magic;
    std::map<std::string, Skill> skills;

    /// Null for a monster.
    const ClassData* classOf(const Character& character) const;
};

/// `game` must outlive the result.
Data readData(const GameInfo& game, const JsonNode& root);

} // namespace yunque::mu
