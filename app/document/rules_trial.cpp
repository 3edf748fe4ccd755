#include "app/document/rules_trial.h"

#include "core/analysis/fight.h"
#include "core/analysis/hit_report.h"

namespace yunque {

RulesTrial::Means RulesTrial::run(const RulesTrial& trial, const Running<Means>& /*running*/) {
    const auto& [plan, request] = trial.matchup;
    const ResolvedMatchup builtIn = resolveMatchup(ruleSet(plan.ruleSet), plan, request);
    const ResolvedMatchup changed = resolveMatchup(*trial.rules, plan, request);
    Means means{builtIn.matchup, outlineHit(builtIn).cast.mean, outlineHit(changed).cast.mean};
    if (trial.rules->info().wholeFights) {
        MatchupRequest whole = request;
        whole.attack = rotationAttack;
        const auto dps = [&plan = trial.matchup.plan, &whole](const RuleSet& rules) {
            return sustainedOf(rules, resolveMatchup(rules, plan, whole).matchup)
                .dps(Side::Attacker);
        };
        means.builtInFight = dps(*builtIn.rules);
        means.changedFight = dps(*trial.rules);
    }
    return means;
}

} // namespace yunque
