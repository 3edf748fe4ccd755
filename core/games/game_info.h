// What a game is made of, as far as editors and generic checks need to know it.
// It is read from resources/games/<game>/; docs/architecture.md describes the files.
#pragma once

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

enum class Unit { Flat, Percent, HundredthsOfPercent };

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

    /// Past this, in either direction, a value or a total is refused.
    double largest() const { return unit == Unit::Flat ? 1e8 : 1e5; }
};

struct ClassInfo {
    std::string id;
    std::vector<std::string> branches;
    std::vector<std::string> itemTypes;
};

/// An item's own figure or range, as its tooltip shows it.
struct FigureInfo {
    std::string id;
    std::string stat;
    std::string upTo;     ///< the top of a range
    std::string includes; ///< another stat of the item that the tooltip adds in…
    double times = 1;     ///< …this many times
};

struct SlotInfo {
    std::string id;
    std::size_t count = 1;
    std::vector<std::string> types;
    std::vector<FigureInfo> figures;
};

/// A line that the game can put on an item.
struct LineOption {
    std::string stat;
    std::string source;         ///< a stone's id; then `values` goes by grade
    std::vector<double> values; ///< ascending
    bool anyBetween = false;    ///< `values` are the ends of a range
    std::vector<std::string> slots;
};

/// Rolled bonuses (the empty id), stones and the like.
struct LineKind {
    std::string id;
    std::size_t most = 0;
    std::vector<std::string> slots;
    std::vector<LineOption> options;

    /// Not empty for a kind that raises an item's built-in values: the percent at each count.
    std::vector<double> boosts;
};

struct AttackInfo {
    std::string id;
    std::string classId; ///< empty for an attack that all have, which has no levels
    std::string branch;
    std::vector<std::string> needs; ///< any one of these weapon types
};

struct BuffInfo {
    std::string id;
    std::string classId;
    std::string branch;
    std::vector<std::string> casterStats; ///< not empty if it can be cast on others
};

struct SituationKey {
    enum class Type { Switch, Whole, Real };

    std::string id;
    Type type = Type::Switch;
    double min = 0;
    double max = 1;
};

/// A stock item's range, by which the part that its tooltip hides can be told.
struct StockRange {
    std::string type;
    double low = 0;
    double high = 0;
    std::vector<double> included; ///< at each upgrade level
};

struct GameInfo {
    std::string id;
    std::string folder;
    int maxLevel = 1;
    int usualLevel = 1;
    std::vector<StatInfo> stats;
    std::vector<ClassInfo> classes;
    std::vector<std::string> sexes;
    std::vector<SlotInfo> slots;
    std::vector<LineKind> lineKinds;
    std::vector<std::string> usualCharacterLines;
    std::vector<StockRange> stockRanges;
    std::vector<AttackInfo> attacks;
    std::vector<BuffInfo> buffs;
    std::vector<std::string> skillLevels;
    std::string topSkillLevel;
    std::vector<SituationKey> situation;
    std::map<std::string, StatIndex, std::less<>> statIndices;

    std::optional<StatIndex> findStat(std::string_view statId) const;

    /// Refuses an unknown id.
    StatIndex indexOf(std::string_view statId) const;

    const StatInfo& stat(std::string_view statId) const { return stats[indexOf(statId)]; }
};

inline constexpr const char* normalAttack = "normal";
inline constexpr const char* maxHpStat = "max_hp";

/// Refuses a range, such as a weapon's, whose minimum is above its maximum.
void checkRanges(const GameInfo& game, const std::function<double(const std::string&)>& valueOf);

inline Term statTerm(std::string id) {
    return {"stat", std::move(id)};
}

} // namespace yunque
