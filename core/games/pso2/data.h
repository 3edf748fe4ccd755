// The figures of resources/games/pso2/rules/, in the form that the formulas read.
#pragma once

#include "core/games/game_info.h"
#include "core/math/fraction.h"
#include "core/model/json.h"

#include <array>
#include <map>

namespace yunque::pso2 {

enum class Era { Early, Late };

/// In the order of the situation key `type`, whose last choice is the weapon's.
enum Type : std::size_t { Striking, Ranged, Technique };

struct Stats {
    const GameInfo& game;

    std::array<StatIndex, 3> byType(const std::string& before, const std::string& after) const {
        return {game.indexOf(before + 's' + after), game.indexOf(before + 'r' + after),
                game.indexOf(before + 't' + after)};
    }

    std::array<StatIndex, 3> attack = byType("", "_atk");
    std::array<StatIndex, 3> weapon = byType("weapon_", "_atk");
    std::array<StatIndex, 3> defense = byType("", "_def");
    StatIndex dex = game.indexOf("dex");
    StatIndex hp = game.indexOf("hp");
    StatIndex pp = game.indexOf("pp");
    StatIndex maxHp = game.indexOf(maxHpStat);
    StatIndex rarity = game.indexOf("rarity");
    StatIndex red = game.indexOf("red");
    StatIndex crafted = game.indexOf("crafted");
    StatIndex element = game.indexOf("element_value");
    StatIndex critical = game.indexOf("critical");
    StatIndex multiplier = game.indexOf("multiplier");
    StatIndex criticalMultiplier = game.indexOf("critical_multiplier");
};

/// Hits in a row that each take the same share of an attack's power.
struct Share {
    int count = 1;
    Fraction share = 1;
};

struct Attack {
    Type type = Striking;
    std::vector<Fraction> power; ///< one figure, or one for each choice of `disc_level`
    std::vector<Share> shares;
    bool splitUnknown = false;   ///< its one share stands for all its hits together
    std::optional<Type> lastHit; ///< where its last share is of another type
    bool swing = false;          ///< a normal attack, which is no technique even with a rod
};

/// What a class skill needs or does beyond its PassiveInfo.
struct SkillRule {
    enum class Only { Always, NormalAttack, RareWeapon, Shifta, Wand };

    Only only = Only::Always;
    Fraction perElement;    ///< of the weapon's element, added to its multiplier
    Fraction fromTechnique; ///< of the weapon's T-ATK, added to its attack
};

/// A class's stat at some levels. Between two of them it rises evenly, rounded down.
using Growth = std::map<int, Whole>;

struct Constants {
    Fraction justAttack;
    Fraction weakElement;
    Fraction weakPoint;
    Fraction lateScale;
    Fraction ceiling; ///< of the weapon's attack, for the lowest roll
    Fraction floor;
    Fraction rareDex; ///< of the weapon's attack
    Fraction subclass;
    Fraction shifta; ///< what it adds, of the base attack
    Whole redDex = 0;
    Whole rareFrom = 0;
    Whole masteryFrom = 0;
    Whole baseCritical = 0;
    Whole magPoints = 0;
};

struct Data {
    const GameInfo& game;
    Era era;
    Stats stats;
    Constants constants;
    std::map<std::string, std::map<StatIndex, Growth>> classes;
    std::map<std::string, std::map<std::string, double>> races; ///< by "human_male", in percent
    std::map<std::string, Type> weapons;
    std::map<std::string, Attack> attacks;
    std::map<std::string, SkillRule> skills;
};

inline constexpr const char* customAttack = "custom";

/// `game` must outlive the result.
Data readData(const GameInfo& game, Era era, const JsonNode& root);

} // namespace yunque::pso2
