#include "core/model/plan_json.h"
#include "core/requests/answers_json.h"
#include "core/requests/json_parts.h"

namespace yunque {
namespace {

Json writeGoal(const Objective& objective) {
    return {{"goal", idOf(objective.goal)}, {"attack", objective.rivals.front().dealt.attack}};
}

Json writeNextStep(const NextStep& step) {
    const auto writeLine = [](const Line& line) {
        return Json{{"stat", line.stat}, {"value", jsonNumber(line.value)}};
    };
    return {{"item", step.itemId},
            {"from", writeEach(step.from, writeLine)},
            {"to", writeEach(step.to, writeLine)},
            {"set", step.outfit.empty() ? Json() : Json(step.outfit)},
            {"gain", step.gain}};
}

} // namespace

std::string toJson(const IdealAnswer& answer, const Wording& wording) {
    const IdealSet& ideal = answer.ideal;
    Json object = writeGoal(answer.request.objective);
    object["proved"] = ideal.proved;
    object["score"] = ideal.wearer ? Json(ideal.score) : Json();
    object["worn_score"] = ideal.wornScore;
    object["items"] = writeEach(ideal.wearer.value_or(Character()).items,
                                [](const Item& item) { return parseJson(writeItemJson(item)); });
    object["next_steps"] = writeEach(answer.steps, writeNextStep);
    object["nodes"] = ideal.nodes;
    object["flags"] = writeFlags(answer.flags, wording);
    return textOf(object);
}

std::string toJson(const RerollAnswer& answer, const Wording& wording) {
    const RerollOdds& odds = answer.odds;
    Json object = writeGoal(answer.request.objective);
    object["item"] = odds.itemId;
    object["score"] = odds.score;
    object["chance_low"] = odds.better.low;
    object["chance_high"] = odds.better.high;
    object["worse_low"] = odds.worse.low;
    object["worse_high"] = odds.worse.high;
    object["flags"] = writeFlags(answer.flags, wording);
    return textOf(object);
}

} // namespace yunque
