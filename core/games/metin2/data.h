// The figures of resources/games/metin2/rules/, in the form that the formulas read.
#pragma once

#include "core/games/game_info.h"
#include "core/games/matchup.h"
#include "core/math/formula.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace yunque {
class JsonNode;
}

namespace yunque::metin2 {

/// The variables of skill and buff formulas, in the order of their inputs.
enum Input : std::size_t { Atk, Mwep, K, Ar, Level, Str, Dex, Vit, Int, Chain, InputCount };

enum class SkillKind { Melee, Arrow, Magic, Plain };

/// What a hit may start on its target: some ticks of damage, one bout of a kind at a time.
enum class Affliction { Poison, Burning };

struct SkillAffliction {
    Affliction kind = Affliction::Poison;
    Formula chance;
    Basis basis = Basis::Stock;
};

struct Skill {
    SkillKind kind = SkillKind::Melee;
    Basis basis = Basis::Stock;
    int hits = 1;
    Whole splash = 100;
    Whole cooldown = 0; ///< seconds
    Whole busy = 0;     ///< ms
    Formula formula;

    bool repeats = false; ///< it fires by itself at each cooldown, whatever the casting speed
    bool ambush = false;
    bool plainAttack = false; ///< its `atk` has no bonus against humans or classes
    std::optional<float> daggerFactor;
    std::optional<Formula> ignoresDefense; ///< the chance
    std::optional<Formula> ignoresEvasion; ///< the chance
    std::optional<SkillAffliction> affliction;
};

struct BuffEffect {
    StatIndex stat = 0;
    Formula amount;
};

struct ClassData {
    Whole baseHp = 0;
    StatIndex secondStat = 0; ///< beside strength, in attack
    StatIndex strongAgainst = 0;
    StatIndex resistance = 0;
};

struct WeaponData {
    StatIndex resistance = 0;
    std::map<std::string, double> hitsPerSecond; ///< by sex, or for "any"
};

struct Limits {
    Whole hpFromPercent = 0;
    Whole spFromPercent = 0;
    Whole shopDefense = 0;
    Whole shopAttack = 0;
    Whole rating = 0;
};

struct FightData {
    Whole poisonTicks = 0;
    Whole burningTicks = 0;
    Whole betweenTicks = 0; ///< ms
    Whole duel = 0;         ///< ms
    double bareHands = 0;   ///< hits a second
    int potions = 0;

    Whole ticksOf(Affliction kind) const {
        return kind == Affliction::Poison ? poisonTicks : burningTicks;
    }
};

/// The stats that the formulas name.
struct Stats {
    const GameInfo& game;

    StatIndex str = game.indexOf("str");
    StatIndex dex = game.indexOf("dex");
    StatIndex vit = game.indexOf("vit");
    StatIndex intelligence = game.indexOf("int");
    StatIndex totalAttack = game.indexOf("total_attack");
    StatIndex totalDefense = game.indexOf("total_defense");
    StatIndex maxHp = game.indexOf("max_hp");
    StatIndex maxSp = game.indexOf("max_sp");
    StatIndex hp = game.indexOf("hp");
    StatIndex sp = game.indexOf("sp");
    StatIndex hpPct = game.indexOf("hp_pct");
    StatIndex spPct = game.indexOf("sp_pct");
    StatIndex attack = game.indexOf("attack");
    StatIndex defense = game.indexOf("defense");
    StatIndex armor = game.indexOf("armor");
    StatIndex armorUpgrade = game.indexOf("armor_upgrade");
    StatIndex horseLevel = game.indexOf("horse_level");
    StatIndex attackSpeed = game.indexOf("attack_speed");
    StatIndex castSpeed = game.indexOf("cast_speed");

    StatIndex weaponMin = game.indexOf("weapon_min");
    StatIndex weaponMax = game.indexOf("weapon_max");
    StatIndex magicMin = game.indexOf("magic_min");
    StatIndex magicMax = game.indexOf("magic_max");
    StatIndex weaponUpgrade = game.indexOf("weapon_upgrade");
    StatIndex arrowAttack = game.indexOf("arrow_attack");
    StatIndex bowRange = game.indexOf("bow_range");
    StatIndex partyAttack = game.indexOf("party_attack");
    StatIndex attackPct = game.indexOf("attack_pct");
    StatIndex magicPct = game.indexOf("magic_pct");
    StatIndex meleeMagicPct = game.indexOf("melee_magic_pct");
    StatIndex vsHuman = game.indexOf("vs_human");
    StatIndex petAttack = game.indexOf("pet_attack");
    StatIndex critical = game.indexOf("critical");
    StatIndex pierce = game.indexOf("pierce");
    StatIndex stealHp = game.indexOf("steal_hp");
    StatIndex poison = game.indexOf("poison");
    StatIndex averageDamage = game.indexOf("average_damage");
    StatIndex skillDamage = game.indexOf("skill_damage");
    StatIndex shopAttack = game.indexOf("shop_attack");

    StatIndex defensePct = game.indexOf("defense_pct");
    StatIndex petResist = game.indexOf("pet_resist");
    StatIndex block = game.indexOf("block");
    StatIndex dodge = game.indexOf("dodge");
    StatIndex blessing = game.indexOf("blessing");
    StatIndex reflect = game.indexOf("reflect");
    StatIndex resistArrow = game.indexOf("resist_arrow");
    StatIndex resistMagic = game.indexOf("resist_magic");
    StatIndex resistCritical = game.indexOf("resist_critical");
    StatIndex resistPierce = game.indexOf("resist_pierce");
    StatIndex resistPoison = game.indexOf("resist_poison");
    StatIndex resistAverage = game.indexOf("resist_average");
    StatIndex resistSkill = game.indexOf("resist_skill");
    StatIndex shopDefense = game.indexOf("shop_defense");
    StatIndex vsMonster = game.indexOf("vs_monster");
    StatIndex multiplier = game.indexOf("damage_multiplier");
    StatIndex regenPct = game.indexOf("regen_pct");
    StatIndex regenCycle = game.indexOf("regen_cycle");
    StatIndex rageBelow = game.indexOf("rage_below");
    StatIndex stoneSkinBelow = game.indexOf("stone_skin_below");
    StatIndex hasteBelow = game.indexOf("haste_below");
    StatIndex deathblow = game.indexOf("deathblow");
};

struct Data {
    const GameInfo& game;
    Stats stats;
    Limits limits;
    std::map<std::string, ClassData> classes;
    std::map<std::string, WeaponData> weapons;
    std::map<std::string, Skill> skills;
    std::map<std::string, std::vector<BuffEffect>> buffs;
    std::map<std::string, Whole> power;             ///< by skill level
    std::map<StatIndex, std::vector<double>> horse; ///< its stats and armour, from its level 1 up
    std::vector<double> poisonByLevelGap; ///< the percent that takes, from a target no higher
    Formula burningTick;
    FightData fight;
    std::map<std::string, double> poisonByRank; ///< thousandths of a monster's HP
};

/// `game` must outlive the result.
Data readData(const GameInfo& game, const JsonNode& root);

} // namespace yunque::metin2
