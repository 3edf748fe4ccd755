#include "core/analysis/attack_table.h"
#include "core/analysis/attacks.h"
#include "core/analysis/hit_report.h"
#include "core/model/find.h"
#include "core/model/plan_json.h"
#include "core/sheets/plan_check.h"
#include "tests/support/plans.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

Plan armedWith(const std::string& classId, const std::string& type,
               const std::string& keys = R"("skills": {})") {
    return planOf(pso2Json(
        R"({"class": ")" + classId + R"(", "stats": {"s_atk": 100, "r_atk": 900, "t_atk": 700}, )" +
        keys + ", " +
        wielding(type, R"({"weapon_r_atk": 1000, "weapon_t_atk": 600, "element_value": 50})") +
        '}'));
}

double castIn(const Plan& plan, const MatchupRequest& request) {
    return outlineHit(matchupOf(plan, request)).cast.mean;
}

TEST(Pso2Attacks, TechniqueSkillsLeaveARodsSwingAndAnUnchargedTechniqueAlone) {
    const Plan plain = armedWith("force", "rod");
    const Plan skilled = armedWith("force", "rod", R"("skills": {"tech_charge_advance": "max"})");
    for (const char* attack : {"normal", "grants_uncharged"}) {
        EXPECT_EQ(castIn(skilled, {.attack = attack, .situation = {{"charged", "true"}}}),
                  castIn(plain, {.attack = attack}));
    }
    EXPECT_GT(castIn(skilled, {.attack = "grants"}), 1.2 * castIn(plain, {.attack = "grants"}));
}

TEST(Pso2Attacks, ACustomAttackTakesTheWeaponsType) {
    const Plan plan = armedWith("ranger", "rifle");
    EXPECT_EQ(castIn(plan, {.attack = "custom"}), castIn(plan, {}));
}

TEST(Pso2Attacks, OnlyAClassOrSubclassThatCastsHasTechniques) {
    Plan plan = armedWith("hunter", "sword");
    EXPECT_FALSE(hasAttack(rulesOf(plan).info(), plan.characters[0], "foie"));
    plan.characters[0].subclass = "force";
    EXPECT_TRUE(hasAttack(rulesOf(plan).info(), plan.characters[0], "foie"));
}

TEST(Pso2Attacks, TheEarlyFormulaFlagsAWeaponsElement) {
    Plan plan = armedWith("ranger", "rifle");
    EXPECT_EQ(flagOf(outlineHit(matchupOf(plan)).flags, "element_unused").kind, FlagKind::NoEffect);
    plan.ruleSet = "pso2-late";
    EXPECT_EQ(std::ranges::count(outlineHit(matchupOf(plan)).flags, "element_value", &Flag::stat),
              0);
}

TEST(Pso2Attacks, TheSecondHitOfKamikazeArrowGoesByStrikingAttack) {
    Plan plan = armedWith("braver", "bullet_bow");
    const std::vector<HitSummary> before =
        outlineHit(matchupOf(plan, {.attack = "kamikaze_arrow"})).parts;
    plan.characters[0].stats["s_atk"] += 1000;
    const std::vector<HitSummary> after =
        outlineHit(matchupOf(plan, {.attack = "kamikaze_arrow"})).parts;
    EXPECT_EQ(after.at(0).damage.max, before.at(0).damage.max);
    EXPECT_GT(after.at(1).damage.max, before.at(1).damage.max);
}

TEST(Pso2Attacks, AnOwnAttackIsKeptAndHasItsRowInTheTable) {
    Plan plan = armedWith("ranger", "rifle");
    plan.characters[0].ownAttacks = {
        {.name = "Satellite Cannon", .power = 5000, .hits = 4, .pp = 50, .frames = 120}};
    plan = openPlan(writePlan(plan)).value();

    const std::vector<AttackRow> rows = attackTable(plan, {"A", "B"});
    const double cast =
        castIn(plan, {.attack = "custom", .situation = {{"power", "5000"}, {"hits", "4"}}});
    EXPECT_EQ(rows.at(0).attack.id, "Satellite Cannon");
    EXPECT_EQ(rows.at(0).perSecond(), cast / 2);
    EXPECT_EQ(rows.at(0).perPp(), cast / 50);
    EXPECT_EQ(rows.at(1).attack.year, "2017");
    EXPECT_FALSE(rows.at(1).perSecond());

    plan.characters[0].ownAttacks[0].name = "normal";
    EXPECT_EQ(refusalOf([&] { checkPlan(plan); }), "attack_name_twice");
}

} // namespace
} // namespace yunque::test
