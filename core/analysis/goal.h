// What "better" means for a build: one score against one rival or several, by the same calculation
// as the headline figure. Every call may throw a Refusal.
#pragma once

#include "core/analysis/resolved_matchup.h"

#include <span>

namespace yunque {

/// By one attack each; and after the semicolon, by whole fights.
enum class Goal {
    Damage,   ///< the mean of a whole cast; the damage a second
    Survival, ///< own HP over the mean of the rival's cast, at least 1; the seconds that one lasts
    Edge,     ///< damage · survival / the rival's HP; those seconds over the rival's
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

    bool byWholeFights() const { return rivals.front().dealt.isWholeFight(); }

    /// Survival and edge by whole fights are ratios, so one easy rival must not outweigh the rest:
    /// twice as good against one makes up for half as good against another.
    bool isGeometric() const { return byWholeFights() && goal != Goal::Damage; }

    /// The mean of the scores against each rival, geometric or not.
    double score(const Fighter& own) const;
};

/// For the request's attacker, against its target and `others`, which use their worn set and usual
/// attack. The situation holds for both sides' attacks. Refuses edge against a rival without HP.
Objective makeObjective(const Plan& plan, const MatchupRequest& request, Goal goal,
                        const std::vector<std::string>& others = {});

/// The same against rivals that need not be in a plan, of which there is at least one. The
/// request's names are not read, and its target's set and attack are the first rival's.
Objective makeObjective(const RuleSet& rules, const Character& own,
                        std::span<const Character> rivals, const MatchupRequest& request,
                        Goal goal);

/// With the attack `rotation` where the game has whole fights, the request names no attack, and its
/// attacker has no usual one.
MatchupRequest withAdvisedAttack(const Plan& plan, MatchupRequest request);

} // namespace yunque
