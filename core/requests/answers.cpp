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

/// What the scores of whole fights rest on, each said once however many rivals there are.
std::vector<Flag> assumptionsOf(const Objective& objective) {
    std::vector<Flag> flags;
    if (!objective.byWholeFights()) {
        return flags;
    }
    for (const MatchupPair& rival : objective.rivals) {
        for (const Matchup* side : {&rival.dealt, &rival.taken}) {
            for (const Flag& flag : objective.rules->fights().flags(*side)) {
                if (flag.kind == FlagKind::Unknown &&
                    findBy(flags, &Flag::message, flag.message) == nullptr) {
                    flags.push_back({flag.kind, flag.message});
                }
            }
        }
    }
    return flags;
}

std::vector<Flag> searchFlags(const Plan& plan, const Objective& objective,
                              const std::optional<Shortfall>& shortfall) {
    std::vector<Flag> flags = planFlags(plan);
    append(flags, assumptionsOf(objective));
    if (shortfall) {
        flags.push_back({FlagKind::Unknown, messageOf(*shortfall), shortfall->stat});
    }
    return flags;
}

Objective advisedObjective(const Plan& plan, const MatchupRequest& request, const std::string& goal,
                           const std::vector<std::string>& others = {}) {
    return makeObjective(plan, withAdvisedAttack(plan, request),
                         goalNamed(rulesOf(plan).info(), goal), others);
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

Result<FightAnswer> answerFight(const Plan& plan, const api::FightRequest& request) {
    return attempt([&] {
        checkPotions(request.potions.value_or(0));
        MatchupRequest asked = request.matchup;
        (asked.attack.empty() ? asked.attack : asked.targetAttack) = rotationAttack;
        FightAnswer answer{.resolved = resolveMatchup(plan, asked)};
        answer.report = reportFight(answer.resolved);
        if (auto timeline = attempt([&] { return timelineOf(answer.resolved, request.potions); })) {
            answer.timeline = *std::move(timeline);
        } else if (hasDuel(rulesOf(plan).info(), answer.resolved.matchup)) {
            answer.report.flags.push_back({FlagKind::Unknown, timeline.error().message});
        }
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
        const MatchupRequest asked = withAdvisedAttack(plan, request);
        WeightsAnswer answer{.objective =
                                 makeObjective(plan, asked, goalNamed(rulesOf(plan).info(), goal))};
        answer.resolved = resolveMatchup(plan, asked);
        answer.weights =
            weigh(answer.objective, dressedIn(characterNamed(plan, asked.attacker), asked.set));
        const Matchup& matchup = answer.resolved.matchup;
        answer.flags = matchup.isWholeFight()
                           ? matchupFlags(answer.resolved)
                           : matchupFlags(answer.resolved, rulesOf(plan).steps(matchup, {}));
        return answer;
    });
}

Result<SearchAnswer> answerSearch(const Plan& plan, const MatchupRequest& request,
                                  const std::string& goal, const SearchOptions& options) {
    return attempt([&] {
        SearchAnswer answer{
            {.character = characterNamed(plan, request.attacker),
             .set = request.set,
             .objective = advisedObjective(plan, request, goal, options.otherRivals),
             .top = options.top,
             .atLeast = options.atLeast,
             .lockedSlots = options.lockedSlots,
             .seconds = options.seconds}};
        answer.result = searchGear(answer.request);
        append(answer.result.flags,
               searchFlags(plan, answer.request.objective, answer.result.shortfall));
        return answer;
    });
}

Result<IdealAnswer> answerIdeal(const Plan& plan, const MatchupRequest& request,
                                const std::string& goal, const api::IdealOptions& options) {
    return attempt([&] {
        const SearchOptions& search = options.search;
        IdealAnswer answer{{characterNamed(plan, request.attacker),
                            request.set,
                            advisedObjective(plan, request, goal, search.otherRivals),
                            {.linesEach = options.linesEach,
                             .ordinaryOnly = options.ordinaryOnly,
                             .atLeast = search.atLeast,
                             .lockedSlots = search.lockedSlots},
                            search.seconds}};
        const Objective& objective = answer.request.objective;
        answer.ideal = findIdealSet(answer.request);
        if (answer.ideal.wearer) {
            answer.steps = nextSteps(objective, dressedIn(answer.request.character, request.set),
                                     *answer.ideal.wearer);
        }
        answer.flags = searchFlags(plan, objective, answer.ideal.shortfall);
        return answer;
    });
}

Result<RerollAnswer> answerReroll(const Plan& plan, const MatchupRequest& request,
                                  const std::string& goal, const std::string& slot) {
    return attempt([&] {
        RerollAnswer answer{
            {.objective = advisedObjective(plan, request, goal),
             .character = dressedIn(characterNamed(plan, request.attacker), request.set),
             .withBudgets = false}};
        const Item* item = wornIn(answer.request.character, slot);
        if (item == nullptr) {
            throw Refusal(
                {"nothing_in_slot",
                 {{"name", slot}, {"known", listed(answer.request.character.items, &Item::slot)}}});
        }
        answer.odds = rerollOdds(answer.request, item->id);
        answer.flags = searchFlags(plan, answer.request.objective, {});
        answer.flags.push_back({.message = {"rolls_are_stock"}});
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
