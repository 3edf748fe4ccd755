#include "core/requests/answers.h"

#include "core/analysis/blanks.h"
#include "core/edits/gear_edits.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"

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
        HitAnswer answer{.resolved = resolveMatchup(plan, request)};
        answer.report = reportHit(answer.resolved);
        answer.kill = reportKill(answer.resolved, answer.report.hits);
        answer.blanks = blanksThatMatter(answer.resolved, Side::Target);
        return answer;
    });
}

Result<StatsAnswer> answerStats(const Plan& plan, const api::StatsRequest& request) {
    return attempt([&] {
        const RuleSet& rules = rulesOf(plan);
        Sheet sheet = makeSheet(rules, characterNamed(plan, request.character), request.set);
        append(sheet.flags, planFlags(plan));
        return StatsAnswer{&rules, std::move(sheet)};
    });
}

Result<SweepAnswer> answerSweep(const Plan& plan, const api::SweepRequest& request) {
    return attempt([&] {
        SweepAnswer answer{.resolved = resolveMatchup(plan, request.matchup)};
        const StatRef stat{sideNamed(request.side),
                           answer.resolved.rules->info().indexOf(request.stat)};
        answer.sweep =
            sweep(answer.resolved, stat, steppedValues(request.from, request.to, request.step));
        append(answer.sweep.flags, answer.resolved.flags);
        return answer;
    });
}

Result<MatrixAnswer> answerMatrix(const Plan& plan, const MatchupRequest& request) {
    return attempt([&] {
        MatrixAnswer answer{makeMatrix(rulesOf(plan), plan.characters, request), planFlags(plan)};
        for (const Problem& problem : answer.matrix.problems) {
            answer.flags.push_back(
                {FlagKind::Unknown, {"matchup_failed", {{"place", problem.place}}}});
        }
        return answer;
    });
}

Result<WeightsAnswer> answerWeights(const Plan& plan, const MatchupRequest& request,
                                    const std::string& goal) {
    return attempt([&] {
        const Objective objective =
            makeObjective(plan, request, goalNamed(rulesOf(plan).info(), goal));
        const ResolvedMatchup resolved = resolveMatchup(plan, request);
        return WeightsAnswer{
            objective,
            weigh(objective, dressedIn(characterNamed(plan, request.attacker), request.set)),
            matchupFlags(resolved, resolved.rules->steps(resolved.matchup, {}))};
    });
}

Result<SearchAnswer> answerSearch(const Plan& plan, const MatchupRequest& request,
                                  const std::string& goal, const SearchOptions& options) {
    return attempt([&] {
        SearchAnswer answer{
            {.character = characterNamed(plan, request.attacker),
             .set = request.set,
             .objective = makeObjective(plan, request, goalNamed(rulesOf(plan).info(), goal),
                                        options.otherRivals),
             .top = options.top,
             .atLeast = options.atLeast,
             .lockedSlots = options.lockedSlots,
             .seconds = options.seconds}};
        answer.result = searchGear(answer.request);
        append(answer.result.flags, planFlags(plan));
        if (const std::optional<Shortfall>& shortfall = answer.result.shortfall) {
            answer.result.flags.push_back(
                {FlagKind::Unknown, messageOf(*shortfall), shortfall->stat});
        }
        return answer;
    });
}

Message messageOf(const Shortfall& shortfall) {
    return {shortfall.alone ? "minimum_out_of_reach" : "minimums_conflict",
            {{"stat", statTerm(shortfall.stat)},
             {"wanted", shortfall.wanted},
             {"reachable", shortfall.reachable}}};
}

} // namespace yunque
