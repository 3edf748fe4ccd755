// The public header alone, as another program would use it. These tests are the first promise:
// add to them, but do not change them.
#include "core/yunque.h"

#include "tests/support/fighters.h"

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

std::string guidePlanText() {
    return readSource("resources/games/metin2/examples/2-guide_normal_hit.yunque");
}

TEST(PublicHeader, AnswersAHit) {
    const api::Answer answer = api::hit(
        guidePlanText(), {.attacker = "Warrior", .target = "Ninja", .roll = api::Roll::Mid});
    ASSERT_TRUE(answer.ok);

    const Json hit = Json::parse(answer.json);
    for (const char* key : {"mean", "min", "min_landed", "max"}) {
        EXPECT_EQ(hit.at(key), 272) << key;
        EXPECT_EQ(hit.at("cast").at(key), 272) << key;
    }
    EXPECT_EQ(hit.at("distribution"), Json::parse("[[272, 1]]"));
    EXPECT_EQ(hit.at("hits"), 1);
    EXPECT_EQ(hit.at("hits_to_kill"), 17); // 4610 HP
    EXPECT_EQ(hit.at("kill_within"), Json::parse("[[16, 0], [17, 1]]"));
    EXPECT_EQ(hit.at("steps").back().at("value"), 272);
    EXPECT_EQ(hit.at("flags").at(0).at("side"), "target");
    EXPECT_EQ(hit.at("target_blanks").at(0), "max_hp");
}

TEST(PublicHeader, AnswersStats) {
    const Json stats = Json::parse(api::stats(guidePlanText(), {.character = "Ninja"}).json);
    EXPECT_EQ(stats.at("totals").at("total_defense"), 464);
    EXPECT_EQ(stats.at("totals").at("attack_speed"), 100);

    const Json& flag = stats.at("flags").at(0);
    EXPECT_EQ(flag.at("kind"), "saturated");
    EXPECT_EQ(flag.at("stat"), "dex");
    EXPECT_EQ(flag.at("limit"), 85);
    EXPECT_EQ(flag.at("excess"), 35);
}

TEST(PublicHeader, AnswersASweep) {
    const api::SweepRequest request{
        {.attacker = "Warrior", .target = "Ninja", .roll = api::Roll::Mid},
        "target",
        "resist_warrior",
        0,
        15,
        15};
    EXPECT_EQ(Json::parse(api::sweep(guidePlanText(), request).json).at("points"), Json::parse(R"([
        {"x": 0, "mean": 400, "min": 400, "min_landed": 400, "max": 400},
        {"x": 15, "mean": 272, "min": 272, "min_landed": 272, "max": 272}])"));
}

TEST(PublicHeader, AnswersAFight) {
    const std::string plan = workedJson("warrior", "blade").dump();
    const Json fight = Json::parse(api::fight(plan, {{"warrior", "blade"}, 0}).json);
    EXPECT_EQ(fight.at("rotation").at(0),
              Json::parse(R"(["three_way_cut", "dash", "life_force"])"));
    EXPECT_NEAR(fight.at("dps").at(1), 2255.01, 0.005);
    EXPECT_NEAR(fight.at("seconds_to_kill").at(0), 4.455, 0.0005);
    EXPECT_NEAR(fight.at("edge"), 1.6039, 0.00005);
    EXPECT_NEAR(fight.at("win"), 0.110421, 5e-7);
    EXPECT_NEAR(fight.at("lose"), 0.889579, 5e-7);
    EXPECT_NEAR(fight.at("undecided"), 0, 5e-7);
}

TEST(PublicHeader, AnswersTheMatrixWeightsAndTheSearchByWholeFights) {
    const std::string plan = workedJson("warrior", "blade").dump();
    const Json matrix = Json::parse(api::matrix(plan, {"rotation"}).json);
    EXPECT_NEAR(matrix.at("dps").at(0).at(1), 3591.52, 0.005);
    EXPECT_NEAR(matrix.at("edge").at(0).at(1), 1.6039, 0.00005);
    EXPECT_NEAR(Json::parse(api::weights(plan, {{"warrior", "blade"}}).json).at("score"), 3591.52,
                0.005);

    const Json found = Json::parse(api::optimize(plan, {{"warrior", "blade"}, "edge"}).json);
    EXPECT_EQ(found.at("proved"), true);
    EXPECT_NEAR(found.at("results").at(0).at("score"), 1.6039, 0.00005);
}

TEST(PublicHeader, NamesAFault) {
    const api::Answer answer = api::stats(guidePlanText(), {.character = "Nadie"});
    EXPECT_FALSE(answer.ok);
    EXPECT_EQ(Json::parse(answer.json),
              Json::parse(
                  R"({"code": "unknown_character", "arguments": {"name": "Nadie"}, "place": ""})"));
}

} // namespace
} // namespace yunque::test
