#include "core/analysis/answers.h"

#include "core/analysis/blanks.h"
#include "core/analysis/make_sheet.h"
#include "core/analysis/plan_check.h"
#include "core/model/find.h"

namespace yunque {
namespace {

Side sideNamed(const std::string& id) {
    for (const Side side : {Side::Attacker, Side::Target}) {
        if (idOf(side) == id) {
            return side;
        }
    }
    throw Refusal({"unknown_side", {{"name", id}}});
}

} // namespace

Result<HitAnswer> answerHit(const Plan& plan, const MatchupRequest& request) {
    return attempt([&] {
        HitAnswer answer{.bout = makeBout(plan, request)};
        answer.report = reportHit(answer.bout);
        answer.kill = reportKill(answer.bout, answer.report.hits.front());
        answer.blanks = blanksThatMatter(answer.bout, Side::Target);
        return answer;
    });
}

Result<StatsAnswer> answerStats(const Plan& plan, const api::StatsRequest& request) {
    return attempt([&] {
        const RuleSet& rules = ruleSet(plan.ruleSet);
        Sheet sheet = makeSheet(rules, characterNamed(plan, request.character), request.set);
        append(sheet.flags, planFlags(plan));
        return StatsAnswer{&rules, std::move(sheet)};
    });
}

Result<SweepAnswer> answerSweep(const Plan& plan, const api::SweepRequest& request) {
    return attempt([&] {
        SweepAnswer answer{.bout = makeBout(plan, request.matchup)};
        const StatRef stat{sideNamed(request.side),
                           answer.bout.rules->info().indexOf(request.stat)};
        answer.sweep =
            sweep(answer.bout, stat, steppedValues(request.from, request.to, request.step));
        append(answer.sweep.flags, answer.bout.flags);
        return answer;
    });
}

} // namespace yunque
