// One attack between two fighters, and the forms that its result takes.
#pragma once

#include "core/games/sheet.h"
#include "core/math/distribution.h"
#include "core/math/worked.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace yunque {

struct StatRef {
    Side side = Side::Attacker;
    StatIndex stat = 0;

    bool operator==(const StatRef&) const = default;
};

inline StatRef ofAttacker(StatIndex stat) {
    return {Side::Attacker, stat};
}

inline StatRef ofTarget(StatIndex stat) {
    return {Side::Target, stat};
}

struct Matchup {
    Fighter attacker;
    Fighter target;
    std::string attack;
    Situation situation;
    Roll roll = Roll::All;

    Fighter& fighter(Side side) { return side == Side::Attacker ? attacker : target; }
    const Fighter& fighter(Side side) const { return side == Side::Attacker ? attacker : target; }
    double total(StatRef ref) const { return fighter(ref.side).totals[ref.stat]; }

    bool isWholeFight() const { return attack == rotationAttack; }

    /// For a whole fight: the same one, as the target sees it.
    Matchup reversed() const { return {target, attacker, attack, situation, roll}; }
};

inline bool hasMonster(const GameInfo& game, const Matchup& matchup) {
    return isMonster(game, matchup.attacker.character()) ||
           isMonster(game, matchup.target.character());
}

/// The hits in which just these chances came up, such as {"critical", "pierce"}.
struct HitKind {
    std::vector<std::string> chances;
    Distribution part;
};

/// An amount that goes with a hit but is not part of its damage, such as what is reflected.
struct SideEffect {
    std::string id;
    double chance = 0;
    Summary amount; ///< when it happens
};

struct Hit {
    int count = 1; ///< how many such hits the cast has, each rolled anew
    Distribution damage;
    std::vector<HitKind> kinds;
    std::vector<SideEffect> sideEffects;
    Whole rollStep = 1; ///< how many rolls each outcome stands for
};

/// A Hit without its distribution.
struct HitSummary {
    int count = 1;
    Summary damage;
};

/// Where a rule comes from.
enum class Basis { Guide, Stock, Assumed };

struct Step {
    enum class Role {
        Damage, ///< its result is the damage so far
        Input,  ///< a figure that a later step reads
        Chance, ///< as Damage, but only if `chance` comes up
        Miss,   ///< `chance` that the hit ends here with nothing
        SideEffect,
    };

    std::string id; ///< a stat's id, for a step that applies just that stat
    Role role = Role::Damage;
    Basis basis = Basis::Guide;
    std::vector<StatRef> reads;
    Working working;
    Working legend; ///< for a formula held as data: the same sum with names for its numbers
    Whole before = 0;
    double result = 0;
    std::optional<double> chance;
    bool cameUp = false;
    bool idle = false; ///< it makes no difference to this hit
};

/// Which single hit a breakdown follows.
struct Path {
    Roll roll = Roll::Mid;
    std::vector<std::string> chances; ///< those that come up
};

/// How often an attack can be made.
struct Pace {
    double castsPerSecond = 0;
    Message basis;
};

/// A figure that players of this game look for first, shown where another has its pace.
struct Highlight {
    std::string id;
    double value = 0;
    Message detail;
    bool hurtsAttacker = false;
};

/// What a chart varies, and how it reads.
struct ChartInfo {
    StatRef stat;
    std::string id;    ///< the game's word for the axis, if that is not the stat itself
    double offset = 0; ///< what the axis adds to the stat
    std::optional<double> from;
    std::optional<double> to;
    bool ofMinimum = false; ///< its line is the minimum, not the mean
};

/// A value of a stat that charts point out, such as the defence with one tier of armour.
struct Milestone {
    double at = 0;
    double label = 0;

    bool operator==(const Milestone&) const = default;
};

} // namespace yunque
