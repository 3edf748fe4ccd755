#include "app/document/rules_trial.h"

#include "core/analysis/hit_report.h"

namespace yunque {

RulesTrial::Means RulesTrial::run(const RulesTrial& trial, const Running<Means>& /*running*/) {
    const auto& [plan, request] = trial.matchup;
    const ResolvedMatchup builtIn = resolveMatchup(ruleSet(plan.ruleSet), plan, request);
    return {builtIn.matchup, outlineHit(builtIn).cast.mean,
            outlineHit(resolveMatchup(*trial.rules, plan, request)).cast.mean};
}

} // namespace yunque
