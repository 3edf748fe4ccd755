// A request resolved against a plan. It owns all that it needs, so it can go to another thread.
#pragma once

#include "core/games/rule_set.h"

#include <string>
#include <vector>

namespace yunque {

struct Bout {
    const RuleSet* rules = nullptr;
    Sheet attacker;
    Sheet target;
    Matchup matchup;
    std::vector<Flag> flags; ///< about the attack and the plan; the sheets have their own

    const Sheet& sheet(Side side) const { return side == Side::Attacker ? attacker : target; }
};

/// Refuses an unknown character, set, attack or situation key.
Bout makeBout(const Plan& plan, const MatchupRequest& request);

/// Under other rules than the plan's, which must outlive the bout.
Bout makeBout(const RuleSet& rules, const Plan& plan, const MatchupRequest& request);

/// Whether the matchup that the plan was saved on, if any, can still be shown.
Result<void> checkView(const Plan& plan);

/// Refuses an unknown name.
const Character& characterNamed(const Plan& plan, const std::string& name);

/// The one asked for, or else the character's usual one. Refuses an unknown id.
const AttackInfo& attackOf(const GameInfo& game, const Character& character,
                           const std::string& asked);

/// "attacker" or "target".
std::string idOf(Side side);

/// The attacks that the character's class has, in the game's order.
std::vector<const AttackInfo*> attacksOf(const GameInfo& game, const Character& character);

/// Whether it is of the character's class and branch. Without a branch, any will do.
bool canLearn(const Character& character, const AttackInfo& attack);

bool isArmedFor(const Build& build, const AttackInfo& attack);

/// Whether to offer it: a class has few skills, but the attacks that all have go by the weapon.
bool isAtHand(const Build& build, const AttackInfo& attack);

bool hasAttack(const GameInfo& game, const Character& character, const std::string& attack);

} // namespace yunque
