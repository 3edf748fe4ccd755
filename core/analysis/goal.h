// What "better" means for a build: one score against one rival or several, by the same calculation
// as the headline figure. Every call may throw a Refusal.
#pragma once

#include "core/analysis/resolved_matchup.h"

namespace yunque {

enum class Goal {
    Damage,   ///< the mean of a whole cast
    Survival, ///< own HP over the mean of the rival's cast, which counts as at least 1
    Edge,     ///< damage · survival / the rival's HP
};

/// Where players do not fight, damage is the only one.
std::vector<Goal> goalsOf(const GameInfo& game);

std::string idOf(Goal goal);

/// Refuses one that the game does not have.
Goal goalNamed(const GameInfo& game, const std::string& id);

/// Both sides' attacks on each other. The character's own side is filled in for each score.
struct MatchupPair {
    Matchup dealt; ///< the rival is its target
    Matchup taken; ///< the rival is its attacker
};

/// It owns all that it needs, so it can go to another thread.
struct Objective {
    const RuleSet* rules = nullptr;
    Goal goal = Goal::Damage;
    std::vector<MatchupPair> rivals; ///< never empty

    /// The mean of the scores against each rival.
    double score(const Fighter& own) const;
};

/// For the request's attacker, against its target and `others`, which use their worn set and usual
/// attack. The situation holds for both sides' attacks. Refuses edge against a rival without HP.
Objective makeObjective(const Plan& plan, const MatchupRequest& request, Goal goal,
                        const std::vector<std::string>& others = {});

} // namespace yunque
