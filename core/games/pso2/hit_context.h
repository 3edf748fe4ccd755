// A matchup in PSO2's terms: the figures that the formula reads, as exact fractions.
#pragma once

#include "core/games/matchup.h"
#include "core/games/pso2/data.h"

namespace yunque::pso2 {

/// A class skill that counts on this attack.
struct Boost {
    std::string_view id;
    Fraction times = 1;
    Fraction attack;
    Fraction weapon;
    bool criticalOnly = false;
};

/// Both arguments must outlive it.
struct HitContext {
    /// A last hit of another type has a context of its own.
    HitContext(const Data& rules, const Matchup& fight, bool lastHit = false);

    Whole attacker(StatIndex stat) const { return whole(matchup.attacker.totals[stat]); }
    Whole target(StatIndex stat) const { return whole(matchup.target.totals[stat]); }
    bool isOn(const std::string& key) const;

    bool isUnarmed() const;

    /// What the weapon adds to DEX.
    Fraction dexBonus() const;

    /// Whether the late formula gives this weapon its best lowest roll whatever the DEX.
    bool ignoresDex() const;

    /// The least DEX at which the lowest roll is at its ceiling. Nothing where DEX does not count.
    std::optional<Whole> dexForCeiling() const;

    Whole criticalChance() const {
        return data.constants.baseCritical + attacker(data.stats.critical);
    }

    const Data& data;
    const Matchup& matchup;
    Attack attack; ///< with just the power that counts
    std::vector<Boost> boosts;
    Fraction weapon;     ///< W: the weapon's attack
    Fraction body;       ///< B: the attack without the weapon
    Fraction multiplier; ///< the user's own, together
    Fraction criticalMultiplier;
};

/// One, or two where the last hit is of another type.
std::vector<HitContext> contextsOf(const Data& data, const Matchup& matchup);

} // namespace yunque::pso2
