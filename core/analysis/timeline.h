// A duel from a fresh start, moment by moment. Its chances are exact for the fixed order of attacks
// that the game's rules give; that order makes a win look surer than it is.
#pragma once

#include "core/analysis/fight.h"
#include "core/model/cancelled.h"

namespace yunque {

/// A duel keeps the chance of every HP.
inline constexpr Whole mostHpInDuel = 2'000'000;

/// Each side is followed as if the other could not die.
struct Moment {
    Whole at = 0;             ///< in ms
    BySide<double> hp;        ///< the mean, with 0 for the dead
    BySide<double> hasKilled; ///< the chance that this side has killed the other by now
};

struct Timeline {
    int potions = 0;
    double win = 0; ///< for the attacker; a kill in the same ms counts half for each
    double lose = 0;
    double undecided = 1;

    /// The start, each ms in which anything happens, and the end. Nothing changes in between.
    std::vector<Moment> moments;
    BySide<std::vector<Landing>> landings;

    /// How things stand at that ms.
    const Moment& at(Whole ms) const;

    /// The first ms by which someone has died with that chance; or else the end.
    Whole decidedBy(double chance) const;
};

/// Only two players have one, in a game whose fights go by the clock.
inline bool hasDuel(const GameInfo& game, const Matchup& matchup) {
    return game.wholeFights && !game.inRounds && !hasMonster(game, matchup);
}

/// With `potions`, each side heals that percent of its HP a second; by default, the game's usual.
/// It takes two threads, both of which ask `cancelled`; once cancelled, it is incomplete. Refuses
/// potions outside 0 to 100, a side without HP or with over mostHpInDuel, and thousands of hits.
Timeline timelineOf(const ResolvedMatchup& resolved, std::optional<int> potions = {},
                    const Cancelled& cancelled = {});

void checkPotions(int potions);

} // namespace yunque
