// A long fight between two characters: what each does a second, and who outlasts whom. All of it is
// an estimate. Every call may throw a Refusal, as it does in a game without whole fights.
#pragma once

#include "core/analysis/resolved_matchup.h"
#include "core/games/fight_rules.h"

#include <cmath>

namespace yunque {

struct Sustained {
    BySide<Pressure> pressure;
    BySide<double> hp;

    double dps(Side side) const { return pressure[side].dps; }

    /// The HP that this side loses a second.
    double loss(Side side) const { return lossOf(pressure[side], pressure[opposite(side)]); }

    /// What this side needs to kill the other. NaN if that one has no HP, and infinite for a
    /// monster that heals too fast.
    double secondsToKill(Side side) const {
        const Side other = opposite(side);
        if (hp[other] <= 0) {
            return NAN;
        }
        return pressure[side].onMonster
                   ? 1 / killRateOf(pressure[side], pressure[other].healed, hp[other])
                   : hp[other] / loss(other);
    }

    /// The percent of its HP that the other must heal a second to outlast this side.
    double potionToBeat(Side side) const { return 100 / secondsToKill(side); }

    /// The same as secondsToKill, against one who heals that percent of its HP a second.
    double secondsThroughPotions(Side side, double potions) const {
        return potionToBeat(side) > potions ? 100 / (potionToBeat(side) - potions) : INFINITY;
    }

    /// Above 1, the attacker wins.
    double edge() const { return secondsToKill(Side::Target) / secondsToKill(Side::Attacker); }
};

/// The matchup's attack is not read.
Sustained sustainedOf(const RuleSet& rules, const Matchup& matchup);

struct FightReport {
    Sustained sustained;

    /// Normal hits, every skill that the side could use, and then any poison, burning, life steal
    /// and reflect. All but reflect add up to its `dps`.
    BySide<std::vector<FightPart>> parts;

    int usualPotions = 0; ///< the percent of its HP that a side can heal a second
    std::vector<Flag> flags;

    /// The ids of the skills that it uses, in the game's order.
    std::vector<std::string> rotation(Side side) const;
};

/// For a matchup whose attack is `rotation`.
FightReport reportFight(const ResolvedMatchup& resolved);

} // namespace yunque
