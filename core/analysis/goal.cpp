#include "core/analysis/goal.h"

#include "core/analysis/hit_report.h"
#include "core/games/server_rules.h"

#include <array>

namespace yunque {
namespace {

MatchupPair rivalryOf(const Plan& plan, const MatchupRequest& request) {
    const MatchupRequest answer{request.target,    request.attacker,  request.targetAttack,
                                request.attack,    request.targetSet, request.set,
                                request.situation, request.roll};
    return {resolveMatchup(plan, request).matchup, resolveMatchup(plan, answer).matchup};
}

double meanWith(const RuleSet& rules, Matchup matchup, Side side, const Fighter& own) {
    matchup.fighter(side) = own;
    return castOf(rules.summaries(matchup)).mean;
}

} // namespace

std::vector<Goal> goalsOf(const GameInfo& game) {
    return game.playersFight ? std::vector{Goal::Damage, Goal::Survival, Goal::Edge}
                             : std::vector{Goal::Damage};
}

std::string idOf(Goal goal) {
    constexpr std::array ids{"damage", "survival", "edge"};
    return ids.at(static_cast<std::size_t>(goal));
}

Goal goalNamed(const GameInfo& game, const std::string& id) {
    for (const Goal goal : goalsOf(game)) {
        if (idOf(goal) == id) {
            return goal;
        }
    }
    throw Refusal(
        {"unknown_goal",
         {{"name", id}, {"known", listed(goalsOf(game), [](Goal goal) { return idOf(goal); })}}});
}

double Objective::score(const Fighter& own) const {
    const GameInfo& game = rules->info();
    double sum = 0;
    for (const MatchupPair& rival : rivals) {
        const double damage =
            goal == Goal::Survival ? 1 : meanWith(*rules, rival.dealt, Side::Attacker, own);
        const double survival =
            goal == Goal::Damage
                ? 1
                : hpOf(game, own) / std::max(1.0, meanWith(*rules, rival.taken, Side::Target, own));
        sum += damage * survival / (goal == Goal::Edge ? hpOf(game, rival.dealt.target) : 1);
    }
    return sum / static_cast<double>(rivals.size());
}

Objective makeObjective(const Plan& plan, const MatchupRequest& request, Goal goal,
                        const std::vector<std::string>& others) {
    Objective objective{&rulesOf(plan), goal, {rivalryOf(plan, request)}};
    for (const std::string& name : others) {
        objective.rivals.push_back(rivalryOf(plan, {.attacker = request.attacker,
                                                    .target = name,
                                                    .attack = request.attack,
                                                    .set = request.set,
                                                    .situation = request.situation,
                                                    .roll = request.roll}));
    }
    for (const MatchupPair& rival : objective.rivals) {
        if (goal == Goal::Edge && hpOf(objective.rules->info(), rival.dealt.target) <= 0) {
            throw Refusal({"edge_needs_hp", {{"name", rival.dealt.target.character().name}}});
        }
    }
    return objective;
}

} // namespace yunque
