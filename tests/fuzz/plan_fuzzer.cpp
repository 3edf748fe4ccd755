// A plan: opened, saved and opened again, and then asked for a hit.
#include "core/model/plan_json.h"
#include "core/requests/answers_json.h"
#include "core/sheets/plan_check.h"
#include "tests/fuzz/fuzz.h"

namespace yunque::test {

void fuzz(const RuleSet& rules, const QByteArray& bytes) {
    const Result<Plan> plan = openPlan(bytes.toStdString());
    if (!plan) {
        require(!wordsOf(rules).text(plan.error()).isEmpty(), "a refusal has words");
        toJson(plan.error());
        return;
    }
    const Result<Plan> again = readPlan(writePlan(*plan));
    require(again && *again == *plan, "a saved plan reads back the same");
    if (plan->characters.empty()) {
        return;
    }

    MatchupRequest request = plan->view.value_or(View()).matchup;
    request.attacker = plan->characters.front().name;
    request.target = plan->characters.back().name;

    // Every roll of a wide hit would take the sanitizers seconds.
    request.roll = request.roll == Roll::All ? Roll::Mid : request.roll;
    const auto hit = attempt([&] { return reportHit(resolveMatchup(*plan, request)); });
    require(!hit || hit->first.min >= 0, "no damage is negative");
}

} // namespace yunque::test
