#include "core/yunque.h"

#include "core/analysis/farming.h"
#include "core/requests/answers.h"
#include "core/requests/answers_json.h"
#include "core/sheets/plan_check.h"

namespace yunque::api {
namespace {

template <class Question>
Answer answer(std::string_view planText, const Question& ask) {
    const auto result = openPlan(planText).and_then(ask);
    if (!result) {
        return {.ok = false, .json = toJson(result.error())};
    }
    return {.ok = true, .json = toJson(*result)};
}

/// With the monsters that the matchup names brought into the plan.
template <class Question>
Answer answer(std::string_view planText, MatchupRequest matchup, const Question& ask) {
    return answer(planText, [&](Plan&& plan) {
        return attempt([&] {
                   summon(plan, matchup.attacker);
                   summon(plan, matchup.target);
               })
            .and_then([&] { return ask(plan, matchup); });
    });
}

} // namespace

Answer hit(std::string_view plan, const MatchupRequest& request) {
    return answer(plan, request, answerHit);
}

Answer stats(std::string_view plan, const StatsRequest& request) {
    return answer(plan, [&](const Plan& opened) { return answerStats(opened, request); });
}

Answer sweep(std::string_view plan, const SweepRequest& request) {
    return answer(plan, request.matchup, [&](const Plan& opened, const MatchupRequest& matchup) {
        SweepRequest asked = request;
        asked.matchup = matchup;
        return answerSweep(opened, asked);
    });
}

Answer fight(std::string_view plan, const FightRequest& request) {
    return answer(plan, request.matchup, [&](const Plan& opened, const MatchupRequest& matchup) {
        return answerFight(opened, {matchup, request.potions});
    });
}

Answer matrix(std::string_view plan, const MatrixRequest& request) {
    return answer(plan, [&](const Plan& opened) {
        return answerMatrix(
            opened,
            {.attack = request.attack, .situation = request.situation, .roll = request.roll});
    });
}

Answer weights(std::string_view plan, const AdviceRequest& request) {
    return answer(plan, request.matchup, [&](const Plan& opened, const MatchupRequest& matchup) {
        return answerWeights(opened, matchup, request.goal);
    });
}

Answer optimize(std::string_view plan, const AdviceRequest& request, const SearchOptions& options) {
    return answer(plan, request.matchup, [&](const Plan& opened, const MatchupRequest& matchup) {
        return answerSearch(opened, matchup, request.goal, options);
    });
}

Answer ideal(std::string_view plan, const AdviceRequest& request, const IdealOptions& options) {
    return answer(plan, request.matchup, [&](const Plan& opened, const MatchupRequest& matchup) {
        return answerIdeal(opened, matchup, request.goal, options);
    });
}

Answer reroll(std::string_view plan, const AdviceRequest& request, const std::string& slot) {
    return answer(plan, request.matchup, [&](const Plan& opened, const MatchupRequest& matchup) {
        return answerReroll(opened, matchup, request.goal, slot);
    });
}

} // namespace yunque::api
