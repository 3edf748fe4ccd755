#include "core/games/server_rules.h"

#include "core/model/plan_json.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::Contains;

constexpr const char* metin2 = "metin2-paraiso";

Plan withPatch(Json plan, const std::string& patch) {
    plan["rules"] = {{"revision", 1}, {"patch", Json::parse(patch)}};
    return planOf(plan);
}

Problem faultOf(const std::string& patch) {
    return attempt([&] { ruleSet(metin2, R"({"revision": 1, "patch": )" + patch + "}"); }).error();
}

TEST(ServerRules, ChangeAFormulaAndASkillsPower) {
    const Json duel = duelJson(R"({"skills": {"dash": "15"}})");
    const auto formulaGives = [](const Plan& plan) {
        return figuresOf(reportHit(matchupOf(plan, {.attack = "dash"})).steps);
    };
    EXPECT_THAT(
        formulaGives(withPatch(
            duel, R"({"attacks": {"dash": {"formula": "7000 * k"}}, "skill_power": {"15": 50}})")),
        Contains(3500));
}

TEST(ServerRules, AddAndLiftCaps) {
    const Json duel = duelJson(R"({"stats": {"vs_human": 80, "attack_speed": 500}})");
    const ResolvedMatchup resolved = matchupOf(
        withPatch(duel, R"({"stats": {"vs_human": {"cap": 50}, "attack_speed": {"cap": null}}})"));
    EXPECT_EQ(flagOf(resolved.attacker.flags, "capped").stat, "vs_human");
    EXPECT_EQ(resolved.attacker.flags.size(), 1U);
    EXPECT_EQ(reportHit(resolved).first.mean,
              reportHit(test::duel(R"({"stats": {"vs_human": 50}})", "{}")).first.mean);
}

TEST(ServerRules, GiveMusCoefficientsAndSetsTheirFigures) {
    const Plan plan = withPatch(
        muJson("{}", R"({"stats": {"str": 1000}})"),
        R"({"coefficients": {"total_defense": {"str": 0.29}}, "constants": {"base_reduction": 8}})");
    EXPECT_EQ(totalOf(matchupOf(plan), Side::Target, "total_defense"), 290);
    EXPECT_EQ(totalOf(matchupOf(plan), Side::Target, "reduction"), 8);
}

TEST(ServerRules, AFaultIsNamedWithItsPlace) {
    const Problem formula = faultOf(R"({"attacks": {"dash": {"formula": "atk + * 2"}}})");
    EXPECT_EQ(formula.message.arguments.at("position"), Argument(7.0));
    EXPECT_THAT(formula.place, testing::HasSubstr("attacks.dash.formula"));
    EXPECT_EQ(faultOf(R"({"classes": {"warrior": null}})").place, "rules.patch.classes.warrior");
    EXPECT_EQ(faultOf(R"({"skill_power": {"P": -1}})").message.code, "expected_within");
    EXPECT_EQ(faultOf(R"({"skill_power": {"P": null}})").message.code, "value_missing");
}

TEST(ServerRules, BadOnesChangeNothingAndTheirPlanStillOpens) {
    const Plan plan = withPatch(duelJson(), R"({"attacks": {"dash": {"formula": "("}}})");
    EXPECT_EQ(&rulesOf(plan), &metin2Rules());
    EXPECT_THAT(codesOf(matchupOf(plan).flags), Contains("server_rules_not_applied"));
    EXPECT_THAT(writePlan(plan), testing::HasSubstr("\"formula\""));
}

TEST(ServerRules, EveryEditableRuleTakesTheEndsOfItsRange) {
    for (const std::string& id : ruleSetIds()) {
        for (const bool top : {false, true}) {
            RuleChanges changes;
            for (const EditableRule& rule : editableRules(id)) {
                const RuleValue end =
                    rule.isFormula() ? RuleValue("1") : RuleValue(top ? rule.high : rule.low);
                EXPECT_EQ(refusalOf([&] { checkRule(rule, rule.builtIn); }), "") << rule.path;
                if (end != rule.builtIn) {
                    changes[rule.path] = end;
                }
            }
            EXPECT_GT(changes.size(), 40U);
            EXPECT_EQ(readRulesFile(id, writeRulesFile(id, changes)), changes);
        }
    }
}

TEST(ServerRules, AFileOfFormatOneOpensButNotForAnotherGame) {
    const std::string text = readSource("tests/data/format-1/server.yunque-rules");
    EXPECT_EQ(readRulesFile(metin2, text), (RuleChanges{{"/attacks/dash/formula", "2 * atk * k"},
                                                        {"/skill_power/15", 40.0},
                                                        {"/stats/attack_speed/cap", {}}}));
    EXPECT_EQ(refusalOf([&] { readRulesFile("mu-jewel", text); }), "rules_other_game");
    EXPECT_EQ(refusalOf([] { readRulesFile(metin2, duelJson().dump()); }), "not_rules");
}

} // namespace
} // namespace yunque::test
