#include "core/analysis/combo.h"
#include "core/analysis/fit.h"
#include "core/analysis/worth.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;

Json armed(const std::string& own = "{}", const std::string& rival = "{}") {
    const std::string sword = wielding(
        "sword",
        R"({"weapon_min": 100, "weapon_max": 140, "weapon_upgrade": 137, "magic_min": 60, "magic_max": 80})");
    const std::string both =
        R"({"stats": {"str": 90, "dex": 60, "int": 90, "vit": 50}, )" + sword + "}";
    Json plan = duelJson(both, both);
    plan["characters"][0].merge_patch(Json::parse(own));
    plan["characters"][1].merge_patch(Json::parse(rival));
    return plan;
}

Weight weightOf(const Json& json, Goal goal, const std::string& stat,
                const std::string& answer = {}) {
    const Plan plan = planOf(json);
    const Objective objective =
        makeObjective(plan, {.attacker = "A", .target = "B", .targetAttack = answer}, goal);
    const Weights weights = weigh(objective, plan.characters.front());
    return *findBy(weights.stats, &Weight::stat, objective.rules->info().indexOf(stat));
}

double meanOf(const Json& plan) {
    return outlineHit(matchupOf(planOf(plan))).cast.mean;
}

TEST(Weights, AreTheChangeInTheHeadlineFigure) {
    const Weight weight = weightOf(armed(), Goal::Damage, "critical");
    EXPECT_EQ(weight.step, 10);
    EXPECT_EQ(weight.gain, meanOf(armed(R"({"stats": {"critical": 10}})")) - meanOf(armed()));
}

TEST(Weights, AStatPastItsCapGivesZeroWithTheReason) {
    const Weight capped =
        weightOf(armed(R"({"stats": {"critical": 120}})"), Goal::Damage, "critical");
    EXPECT_EQ(capped.gain, 0);
    EXPECT_EQ(capped.whyNothing, (Message{"gain_past_limit", {{"limit", 100.0}}}));
    EXPECT_EQ(weightOf(armed(), Goal::Edge, "resist_fire").whyNothing.value().code, "no_effect");
    EXPECT_EQ(weightOf(armed(R"({"pinned": {"total_attack": 500}})"), Goal::Damage, "attack")
                  .whyNothing.value()
                  .code,
              "gain_pinned");
}

TEST(Weights, MagicResistanceCountsOnlyAgainstMagic) {
    const Json plan = armed("{}", R"({"class": "shaman"})");
    EXPECT_EQ(weightOf(plan, Goal::Survival, "resist_magic").gain, 0);
    EXPECT_GT(weightOf(plan, Goal::Survival, "resist_magic", "flying_talisman").gain, 0);
}

TEST(Weights, InPso2AMultiplierMultipliesAndDamageIsTheOnlyGoal) {
    const Json plan = pso2Json(R"({"stats": {"s_atk": 1000, "multiplier": 200}})");
    EXPECT_EQ(weightOf(plan, Goal::Damage, "multiplier").gain, 40);
    EXPECT_EQ(refusalOf([] { goalNamed(ruleSet("pso2-late").info(), "edge"); }), "unknown_goal");
}

TEST(LineWorths, AreWhatRemovingEachWouldLoseTheLeastFirst) {
    Json json = armed();
    json["characters"][0]["items"][0]["bonuses"] =
        Json::parse(R"([{"stat": "vs_human", "value": 10}, {"stat": "vs_orc", "value": 20}])");
    const Plan plan = planOf(json);
    const LineWorths worths =
        weighLines(makeObjective(plan, {"A", "B"}, Goal::Damage), plan.characters.front());
    ASSERT_EQ(worths.lines.size(), 2U);
    EXPECT_EQ(worths.lines[0].stat, "vs_orc");
    EXPECT_EQ(worths.lines[0].loss, 0);
    EXPECT_EQ(worths.lines[1].loss, meanOf(json) - meanOf(armed()));
}

TEST(Combo, KillsAsOftenAsTheSameHitsDoOneByOne) {
    const ResolvedMatchup resolved =
        matchupOf(planOf(armed(R"({"stats": {"critical": 30}})", R"({"stats": {"block": 10}})")));
    const KillReport kill = reportKill(resolved, reportHit(resolved).hits);
    const Whole hits = kill.likely()->hits;
    const Combo combo = comboOf(std::vector(hits, resolved));
    EXPECT_NEAR(combo.killChance.value(), kill.odds->chanceWithin(hits), 1e-9);
    EXPECT_NEAR(totalProbability(combo.total), 1, 1e-9);
    EXPECT_EQ(comboOf({&resolved, 1}).killChance, 0);
}

TEST(Combo, CountsEveryHitOfEachAttack) {
    const Plan plan = planOf(armed("{}", R"({"pinned": {"max_hp": 10}})"));
    const std::vector matchups{matchupOf(plan, {.attack = "three_way_cut"}), matchupOf(plan)};
    const Combo combo = comboOf(matchups);
    EXPECT_NEAR(summarize(combo.total).mean,
                outlineHit(matchups[0]).cast.mean + outlineHit(matchups[1]).cast.mean, 1e-6);
    EXPECT_EQ(combo.killChance, 1);
}

std::vector<Whole> someHitsOf(const Json& plan) {
    const Distribution damage = reportHit(matchupOf(planOf(plan))).hits.front().damage;
    return {damage.front().damage, damage[7].damage, damage[20].damage, damage.back().damage};
}

TEST(Fit, FindsTheValuesBehindTheHitsAndSavesThem) {
    const GameInfo& game = metin2Rules().info();
    const Json truth =
        armed("{}", R"({"stats": {"resist_sword": 22}, "pinned": {"total_defense": 310}})");
    Plan plan = planOf(armed());
    const std::vector<FitRange> ranges{{game.indexOf("resist_sword"), 0, 40},
                                       {game.indexOf("total_defense"), 250, 350}};
    const std::vector<Fit> fits =
        findFits(matchupOf(plan), {Side::Target, ranges, someHitsOf(truth)});
    ASSERT_THAT(fits, Contains(Field(&Fit::values, ElementsAre(22, 310))));
    EXPECT_LT(fits.size(), 30U);

    saveFit(metin2Rules(), plan.characters[1], ranges, {{22, 310}});
    EXPECT_TRUE(plan.characters[1].pinned.empty());
    EXPECT_EQ(outlineHit(matchupOf(plan)).cast.mean, meanOf(truth));
}

TEST(Fit, SaysWhenNoneDoAndRefusesTooManyTries) {
    const ResolvedMatchup resolved = matchupOf(planOf(armed()));
    const StatIndex stat = metin2Rules().info().indexOf("total_defense");
    EXPECT_TRUE(findFits(resolved, {Side::Target, {{stat, 0, 1000}}, {90'000}}).empty());
    EXPECT_EQ(refusalOf([&] { findFits(resolved, {Side::Target, {{stat, 0, 90'000'000}}, {1}}); }),
              "fit_too_many");
}

} // namespace
} // namespace yunque::test
