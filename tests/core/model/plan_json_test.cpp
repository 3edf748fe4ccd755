#include "core/model/plan_json.h"

#include "core/sheets/plan_check.h"
#include "tests/support/plans.h"

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

std::string formatOne() {
    return readSource("tests/data/format-1/metin2.yunque");
}

Json inTodaysFormat(Json plan) {
    plan["format"] = planFormat;
    return plan;
}

TEST(PlanJson, SavesEveryKeyOfFormatTwoAsItWasRead) {
    const std::string text = readSource("tests/data/format-2/metin2.yunque");
    const Plan plan = openPlan(text).value();
    EXPECT_EQ(Json::parse(writePlan(plan)), Json::parse(text));
    EXPECT_EQ(plan.characters.at(0).rotation, (std::vector<std::string>{"dash", "sword_spin"}));
    EXPECT_EQ(plan.characters.at(1).rotation, std::vector<std::string>());
    EXPECT_EQ(plan.characters.at(1).filledIn,
              (FilledIn{{"critical", "dex"}, {"w"}, {"stealth"}, {"stealth"}, {"branch"}}));
}

TEST(PlanJson, ReadsARotationInFormatOneAndTellsAnEmptyOneFromNone) {
    const Plan plan = planOf(duelJson(R"({"rotation": []})"));
    EXPECT_EQ(plan.characters.at(0).rotation, std::vector<std::string>());
    EXPECT_EQ(plan.characters.at(1).rotation, std::nullopt);
    EXPECT_EQ(readPlan(writePlan(plan)).value(), plan);
}

TEST(PlanJson, SavesEveryKeyOfFormatOneAsItWasRead) {
    const Plan plan = openPlan(formatOne()).value();
    EXPECT_EQ(Json::parse(writePlan(plan)), inTodaysFormat(Json::parse(formatOne())));
    EXPECT_EQ(readPlan(writePlan(plan)).value(), plan);
}

TEST(PlanJson, GivesFormatOneItsMeaning) {
    const Plan plan = openPlan(formatOne()).value();
    const ResolvedMatchup resolved = resolveMatchup(plan, plan.view->matchup);

    // 2·105 + 2·106 + 100 of bonuses + Aura's ⟦(100 + 106 + 315)·1.25⟧
    EXPECT_EQ(totalOf(resolved.attacker, "total_attack"), 210 + 212 + 100 + 651);
    EXPECT_EQ(totalOf(resolved.attacker, "max_hp"), 600 + 3600 + 4160 + 1200);
    EXPECT_EQ(totalOf(resolved.attacker, "pierce"), 10);
    EXPECT_EQ(totalOf(resolved.attacker, "pet_attack"), 300);
    EXPECT_EQ(totalOf(resolved.target, "total_defense"), 464);
    EXPECT_EQ(resolved.matchup.attack, "dash");
    EXPECT_EQ(resolved.matchup.roll, Roll::Max);
}

TEST(PlanJson, KeepsAndCountsFormatOneOfPso2) {
    const std::string text = readSource("tests/data/format-1/pso2.yunque");
    const Plan plan = openPlan(text).value();
    EXPECT_EQ(Json::parse(writePlan(plan)), inTodaysFormat(Json::parse(text)));

    // 520 of a human Hunter, 200 of the mag, Shifta's 141 on those, 30 of an affix and 700 of the
    // sword are 1591; (1591 − 276) ÷ 5 × 1.05 × 1.2 × 1.105 × 3.5 ÷ 5 is 256.3.
    EXPECT_EQ(reportHit(resolveMatchup(plan, plan.view->matchup)).first.max, 256);
    EXPECT_EQ(plan.characters.at(2).subclassLevel, 40);
}

TEST(PlanJson, KeepsAndCountsFormatOneOfMu) {
    const std::string text = readSource("tests/data/format-1/mu.yunque");
    const Plan plan = openPlan(text).value();
    Json saved = Json::parse(writePlan(plan));
    EXPECT_EQ(saved["characters"][0]["gear_sets"][0].erase("typed_at"), 1U);
    EXPECT_EQ(saved, inTodaysFormat(Json::parse(text)));

    // 60000 less 45000 of the set and 108 of its armour, less 9 %, doubled by the skill.
    EXPECT_EQ(reportHit(resolveMatchup(plan, plan.view->matchup)).first.max, 27104);
}

TEST(PlanJson, SetsAsideWhatFormatOneLetAKeyHoldAndFormatTwoDoesNot) {
    const Json json = duelJson(R"({"race": 3, "team": ["a"], "old_team": 1, "subclass": "none",
        "filled_in": true, "items": [{"id": "w", "slot": "belt", "upgrade": "+9", "set": 2}]})");
    EXPECT_EQ(Json::parse(writePlan(planOf(json))), inTodaysFormat(duelJson(R"({
        "old_race": 3, "old_old_team": ["a"], "old_team": 1, "subclass": "none",
        "old_filled_in": true,
        "items": [{"id": "w", "slot": "belt", "old_upgrade": "+9", "old_set": 2}]})")));

    EXPECT_EQ(readPlan(inTodaysFormat(json).dump()).error().place, "characters[0].race");
    EXPECT_EQ(readPlan(pso2Json(R"({"race": 3})").dump()).error().place, "characters[0].race");
}

TEST(PlanJson, AViewOfFormatOneKeepsItsKeysAndItsSingleHit) {
    Json json = duelJson();
    json["view"] = {{"roll", "mid"}, {"goal", 3}, {"charts", {"a"}}, {"potions", false}};
    EXPECT_EQ(Json::parse(writePlan(planOf(json)))["view"],
              Json::parse(R"({"roll": "mid", "attack": "normal", "old_goal": 3,
                              "old_charts": ["a"], "potions": false})"));
}

TEST(PlanJson, KeepsAServersRulesAndSaysThatTheyAreNotApplied) {
    Json json = duelJson();
    json["rules"] = {{"revision", 1}};
    const Plan plan = planOf(json);
    EXPECT_EQ(Json::parse(writePlan(plan))["rules"], json["rules"]);
    EXPECT_EQ(codesOf(matchupOf(plan).flags), std::vector<std::string>{"server_rules_not_applied"});
}

TEST(PlanJson, RefusesEveryCutOfAPlan) {
    const std::string text = formatOne();
    for (std::size_t length = 0; length < text.rfind('}'); length += 7) {
        EXPECT_FALSE(openPlan(text.substr(0, length))) << length;
    }
    EXPECT_EQ(openPlan(text.substr(0, text.size() / 2)).error().message.code, "json_cut_short");
}

TEST(PlanJson, GivesTheLineAndColumnOfBadSyntax) {
    const Message expected{"json_syntax", {{"line", 2.0}, {"column", 13.0}}};
    EXPECT_EQ(readPlan("{\n  \"format\": x}").error().message, expected);
}

TEST(PlanJson, RefusesWhatIsNotAPlanOfThisFormat) {
    const auto codeOf = [](const std::string& text) { return readPlan(text).error().message.code; };
    EXPECT_EQ(codeOf(" \n"), "json_empty");
    EXPECT_EQ(codeOf("[1]"), "not_a_plan");
    EXPECT_EQ(codeOf(R"({"format": 3})"), "format_newer");
    EXPECT_EQ(codeOf(R"({"format": 0})"), "format_unknown");
    EXPECT_EQ(codeOf(R"({"format": 1, "format": 1})"), "json_key_twice");
    EXPECT_EQ(codeOf(std::string(100'000, '[')), "json_too_deep");
}

} // namespace
} // namespace yunque::test
