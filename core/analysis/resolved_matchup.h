// A request resolved against a plan. It owns all that it needs, so it can go to another thread.
#pragma once

#include "core/analysis/attacks.h"
#include "core/games/rule_set.h"

#include <string>
#include <vector>

namespace yunque {

struct ResolvedMatchup {
    const RuleSet* rules = nullptr;
    Sheet attacker;
    Sheet target;
    Matchup matchup;
    std::vector<Flag> flags; ///< about the attack and the plan; the sheets have their own

    const Sheet& sheet(Side side) const { return side == Side::Attacker ? attacker : target; }
};

/// It is a whole fight if either attack is `rotation`. Refuses an unknown character, set, attack
/// or situation key.
ResolvedMatchup resolveMatchup(const Plan& plan, const MatchupRequest& request);

/// Under other rules than the plan's, which must outlive the matchup.
ResolvedMatchup resolveMatchup(const RuleSet& rules, const Plan& plan,
                               const MatchupRequest& request);

/// Between characters that need not be in a plan. The request's two names are not read.
ResolvedMatchup resolveMatchup(const RuleSet& rules, const Character& attacker,
                               const Character& target, const MatchupRequest& request);

/// Whether the matchup that the plan was saved on, if any, can still be shown.
Result<void> checkView(const Plan& plan);

/// Refuses an unknown name.
const Character& characterNamed(const Plan& plan, const std::string& name);

/// "attacker" or "target".
std::string idOf(Side side);

} // namespace yunque
