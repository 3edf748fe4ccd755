#include "app/document/matchup_input.h"

#include "core/edits/gear_edits.h"

namespace yunque {

MatchupInput::MatchupInput(const Plan& whole, MatchupRequest wanted)
    : plan{.ruleSet = whole.ruleSet, .serverRules = whole.serverRules}, request(std::move(wanted)) {
    const Character& attacker = characterNamed(whole, request.attacker);
    const Character& target = characterNamed(whole, request.target);
    if (&attacker == &target) {
        plan.characters = {attacker}; // it may wear another set on each side
    } else {
        plan.characters = {dressedIn(attacker, request.set), dressedIn(target, request.targetSet)};
    }
}

ResolvedMatchup MatchupInput::resolve() const {
    ResolvedMatchup resolved = resolveMatchup(plan, request);

    // A key that this attack does not read is kept for the next that does, without remark.
    std::erase_if(resolved.flags,
                  [](const Flag& flag) { return flag.topic == FlagTopic::UnusedSituation; });
    return resolved;
}

} // namespace yunque
