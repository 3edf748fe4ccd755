#include "core/analysis/goal.h"

#include "core/analysis/fight.h"
#include "core/analysis/hit_report.h"
#include "core/games/server_rules.h"

#include <array>

namespace yunque {
namespace {

MatchupPair pairOf(const RuleSet& rules, const Character& own, const Character& rival,
                   const MatchupRequest& request) {
    const Matchup dealt = resolveMatchup(rules, own, rival, request).matchup;
    if (dealt.isWholeFight()) {
        return {dealt, dealt.reversed()};
    }
    const MatchupRequest answer{request.target,    request.attacker,  request.targetAttack,
                                request.attack,    request.targetSet, request.set,
                                request.situation, request.roll};
    return {dealt, resolveMatchup(rules, rival, own, answer).matchup};
}

double meanWith(const RuleSet& rules, Matchup matchup, Side side, const Fighter& own) {
    matchup.fighter(side) = own;
    return castOf(rules.summaries(matchup)).mean;
}

double scoreByAttacks(const RuleSet& rules, Goal goal, const MatchupPair& rival,
                      const Fighter& own) {
    const GameInfo& game = rules.info();
    const double damage =
        goal == Goal::Survival ? 1 : meanWith(rules, rival.dealt, Side::Attacker, own);
    const double survival =
        goal == Goal::Damage
            ? 1
            : hpOf(game, own) / std::max(1.0, meanWith(rules, rival.taken, Side::Target, own));
    return damage * survival / (goal == Goal::Edge ? hpOf(game, rival.dealt.target) : 1);
}

double scoreByFight(const RuleSet& rules, Goal goal, Matchup matchup, const Fighter& own) {
    matchup.attacker = own;
    if (goal == Goal::Damage) {
        return rules.fights().pressure(matchup).dps;
    }
    const Sustained fight = sustainedOf(rules, matchup);
    return fight.hp.attacker <= 0 ? 0
           : goal == Goal::Edge   ? fight.edge()
                                  : fight.secondsToKill(Side::Target);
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
    const auto count = static_cast<double>(rivals.size());
    double sum = 0;
    double product = 1;
    for (const MatchupPair& rival : rivals) {
        const double one = byWholeFights() ? scoreByFight(*rules, goal, rival.dealt, own)
                                           : scoreByAttacks(*rules, goal, rival, own);
        sum += one;
        product *= isGeometric() ? std::pow(one, 1 / count) : 1;
    }
    return isGeometric() ? product : sum / count;
}

Objective makeObjective(const Plan& plan, const MatchupRequest& request, Goal goal,
                        const std::vector<std::string>& others) {
    const Character& own = characterNamed(plan, request.attacker);
    std::vector<Character> rivals{characterNamed(plan, request.target)};
    for (const std::string& name : others) {
        rivals.push_back(characterNamed(plan, name));
    }
    return makeObjective(rulesOf(plan), own, rivals, request, goal);
}

Objective makeObjective(const RuleSet& rules, const Character& own,
                        std::span<const Character> rivals, const MatchupRequest& request,
                        Goal goal) {
    Objective objective{&rules, goal, {pairOf(rules, own, rivals.front(), request)}};
    const MatchupRequest onOthers{.attack = objective.rivals.front().dealt.attack,
                                  .set = request.set,
                                  .situation = request.situation,
                                  .roll = request.roll};
    for (const Character& rival : rivals.subspan(1)) {
        objective.rivals.push_back(pairOf(rules, own, rival, onOthers));
    }
    for (const MatchupPair& rival : objective.rivals) {
        if (goal == Goal::Edge && hpOf(rules.info(), rival.dealt.target) <= 0) {
            throw Refusal({"edge_needs_hp", {{"name", rival.dealt.target.character().name}}});
        }
    }
    return objective;
}

MatchupRequest withAdvisedAttack(const Plan& plan, MatchupRequest request) {
    if (rulesOf(plan).info().wholeFights && request.attack.empty() &&
        request.targetAttack.empty() &&
        characterNamed(plan, request.attacker).usualAttack.empty()) {
        request.attack = rotationAttack;
    }
    return request;
}

} // namespace yunque
