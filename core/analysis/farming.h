// Monsters as rivals: one by its number, those that suit a level, and a party against a boss.
// Every call may throw a Refusal.
#pragma once

#include "core/analysis/fight.h"
#include "core/model/cancelled.h"

#include <span>

namespace yunque {

/// For a name such as "monster:1093" that the plan lacks: adds that monster, from `known` or else
/// the game's own, and makes `name` its name. Any other name is left alone.
void summon(Plan& plan, std::string& name, std::span<const Character> known = {});

struct Prey {
    std::size_t place = 0; ///< among the monsters given
    Sustained fight;

    /// The share of its HP that the player loses over the kill, without potions.
    double danger() const;
};

/// How far from the player's level a monster may be, either way.
inline constexpr int preyLevels = 15;

/// The highest level first. Of `request` it reads the situation and the roll.
std::vector<Prey> preyFor(const RuleSet& rules, const Character& player,
                          std::span<const Character> monsters, const MatchupRequest& request,
                          const Cancelled& cancelled = {});

struct Hunt {
    std::vector<Sustained> members; ///< each one alone
    Sustained together;             ///< only the attacker's side counts
};

/// The boss is poisoned once, by whoever does it first.
Hunt huntOf(const RuleSet& rules, std::span<const Character> members, const Character& boss,
            const MatchupRequest& request);

} // namespace yunque
