#include "core/analysis/resolved_matchup.h"

#include "core/analysis/situation.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"

namespace yunque {

ResolvedMatchup resolveMatchup(const Plan& plan, const MatchupRequest& request) {
    return resolveMatchup(rulesOf(plan), plan, request);
}

ResolvedMatchup resolveMatchup(const RuleSet& rules, const Plan& plan,
                               const MatchupRequest& request) {
    const Character& attacker = characterNamed(plan, request.attacker);
    const Character& target = characterNamed(plan, request.target);
    ResolvedMatchup resolved = resolveMatchup(rules, attacker, target, request);
    const std::vector<Flag> ofPlan = planFlags(plan);
    resolved.flags.insert(resolved.flags.begin(), ofPlan.begin(), ofPlan.end());
    return resolved;
}

ResolvedMatchup resolveMatchup(const RuleSet& rules, const Character& attacker,
                               const Character& target, const MatchupRequest& request) {
    const GameInfo& game = rules.info();
    const AttackInfo& own = attackOf(game, attacker, request.attack);

    // One hit does not depend on the answer to it, but a mistyped id must not pass.
    const AttackInfo& answer = attackOf(game, target, request.targetAttack);
    const AttackInfo& attack = answer.id == rotationAttack ? answer : own;

    ResolvedMatchup resolved{
        .rules = &rules,
        .attacker = makeSheet(rules, attacker, request.set),
        .target = makeSheet(rules, target, request.targetSet),
    };
    resolved.matchup = {resolved.attacker.fighter, resolved.target.fighter, attack.id,
                        readSituation(game, attack, request.situation), request.roll};
    resolved.flags = attackFlags(game, *resolved.attacker.fighter.build, attack);
    for (const std::string& asked : {request.attack, request.targetAttack}) {
        if (resolved.matchup.isWholeFight() && !asked.empty() && asked != rotationAttack) {
            resolved.flags.push_back(
                {FlagKind::Unknown, {"attack_unused", {{"attack", Term{"attack", asked}}}}});
        }
    }
    for (const SituationKey& key : game.situation) {
        if (request.situation.contains(key.id) && !isReadBy(key, attack)) {
            resolved.flags.push_back(
                {FlagKind::Unknown,
                 {"situation_unused", {{"name", key.id}, {"attack", Term{"attack", attack.id}}}}});
            resolved.flags.back().topic = FlagTopic::UnusedSituation;
        }
    }
    return resolved;
}

Result<void> checkView(const Plan& plan) {
    return attempt([&] {
        if (plan.view) {
            resolveMatchup(plan, plan.view->matchup);
        }
    });
}

const Character& characterNamed(const Plan& plan, const std::string& name) {
    if (const Character* character = findBy(plan.characters, &Character::name, name)) {
        return *character;
    }
    throw Refusal({"unknown_character", {{"name", name}}});
}

std::string idOf(Side side) {
    return side == Side::Attacker ? "attacker" : "target";
}

} // namespace yunque
