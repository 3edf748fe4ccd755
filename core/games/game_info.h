// What a game is made of, as far as editors and generic checks need to know it.
// It is read from resources/games/<game>/; docs/adding-a-game.md describes the files.
#pragma once

#include "core/games/gear_info.h"
#include "core/games/skill_info.h"
#include "core/model/message.h"
#include "core/model/plan.h"

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yunque {

/// A stat's place in GameInfo::stats and in Totals. Files use the stat's id instead.
using StatIndex = std::size_t;

enum class Unit {
    Flat,
    Percent,
    HundredthsOfPercent,
    Multiplier, ///< a percent with decimals, whose parts multiply instead of adding
    Switch,     ///< 1 for yes
};

enum class StatRole {
    Primary, ///< the player spends points on it
    Derived, ///< the game computes it from others
    Figure,  ///< an item's own, such as a weapon's range
    Bonus,
};

enum class Effect { Modelled, None, NotModelled };

struct StatInfo {
    std::string id;
    Unit unit = Unit::Flat;
    StatRole role = StatRole::Bonus;
    Effect effect = Effect::Modelled;
    double base = 0;
    std::optional<double> cap;
    std::optional<double> saturation;
    bool opposed = false; ///< the other side's resistance comes off before it saturates
    double chartTo = 100;

    std::vector<std::string> from;    ///< what a derived stat is computed from
    std::vector<std::string> knownBy; ///< any of these makes a derived stat more than a blank
    bool typed = false;               ///< a derived stat that players can read off the game
    bool ofMonsters = false;          ///< no player has it

    /// What a line that changes nothing holds.
    double neutral() const { return unit == Unit::Multiplier ? 100 : 0; }

    /// A total with one more line.
    double combined(double total, double line) const {
        return unit == Unit::Multiplier ? total * line / 100 : total + line;
    }

    /// Past this, in either direction, a value or a total is refused.
    double largest() const { return unit == Unit::Flat || unit == Unit::Multiplier ? 1e8 : 1e5; }
};

struct ClassInfo {
    std::string id;
    std::vector<std::string> branches;
    std::vector<std::string> itemTypes; ///< empty for any
    bool foe = false;                   ///< no player has it
    bool takesSubclass = false;
    std::string skips; ///< the piece of a set that it does not wear
};

struct GameInfo {
    std::string id;
    std::string folder;
    int maxLevel = 1;
    int usualLevel = 1;
    std::vector<StatInfo> stats;
    std::vector<ClassInfo> classes;
    bool playersFight = true; ///< otherwise a rival is always a foe
    bool wholeFights = false; ///< whether it has the attack `rotation`, and RuleSet::fights
    bool inRounds = false; ///< its whole fights go by rounds of one attack each, and have no duel
    bool byWholeCasts = false; ///< its attacks are judged by all their hits, and not by one
    std::vector<std::string> sexes;
    std::vector<std::string> races;
    std::vector<SlotInfo> slots;
    std::vector<FigureInfo> setFigures; ///< what is read off the game for each gear set
    std::vector<LineKind> lineKinds;
    std::vector<std::string> rivalOptions; ///< those that players choose between for their armour
    bool builtInBonuses = false;           ///< whether items usually have bonuses of their own
    std::vector<StockItem> stock;
    int usualUpgrade = 0; ///< of a stock item that has just been picked
    std::vector<std::string> usualCharacterLines;
    std::vector<StockRange> stockRanges;
    RollTables rolls;
    double leastPoints = 0; ///< of its own in one stat
    double mostPoints = 0;  ///< 0 where players spend none
    std::vector<AttackInfo> attacks;
    std::vector<std::string> ownAttackTypes; ///< not empty where players keep attacks of their own
    std::vector<std::string> elements;
    std::vector<PassiveInfo> passives;
    std::vector<BuffInfo> buffs;
    std::vector<std::string> skillLevels;
    std::string topSkillLevel;
    std::vector<SituationKey> situation;
    std::map<std::string, std::vector<std::string>> monsterTraits; ///< the choices of each
    std::vector<Character> monsters; ///< those that ship, with their English names
    std::map<std::string, StatIndex, std::less<>> statIndices;

    std::optional<StatIndex> findStat(std::string_view statId) const;

    /// Refuses an unknown id.
    StatIndex indexOf(std::string_view statId) const;

    const StatInfo& stat(std::string_view statId) const { return stats[indexOf(statId)]; }

    /// A stat that this version does not know is taken for a plain number.
    StatInfo statOrPlain(const std::string& statId) const;

    /// Refuses an unknown id.
    const ClassInfo& classInfo(const std::string& classId) const;
};

inline constexpr const char* normalAttack = "normal";
inline constexpr const char* rotationAttack = "rotation"; ///< a whole fight, for both sides
inline constexpr const char* maxHpStat = "max_hp";
inline constexpr const char* monsterClass = "monster";
inline constexpr const char* monsterNumber = "vnum"; ///< a key of Character::monster

/// One with a rank, a race and figures of its own, in a game that has those.
inline bool isMonster(const GameInfo& game, const Character& character) {
    return !game.monsterTraits.empty() && character.classId == monsterClass;
}

/// A stone, or any other monster that does not fight back.
inline bool neverStrikes(const Character& character) {
    const auto strikes = character.monster.find("strikes");
    return strikes != character.monster.end() && strikes->second == "never";
}

/// Refuses a value or a total that is past the stat's `largest`, or is not a number.
void checkSize(const StatInfo& stat, double value, const std::string& path = {});

/// Refuses a range, such as a weapon's, whose minimum is above its maximum.
void checkRanges(const GameInfo& game, const std::function<double(const std::string&)>& valueOf);

inline Term statTerm(std::string id) {
    return {"stat", std::move(id)};
}

} // namespace yunque
