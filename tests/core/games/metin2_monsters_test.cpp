#include "core/analysis/farming.h"
#include "core/analysis/hit_report.h"
#include "core/analysis/matrix.h"
#include "core/analysis/worth.h"
#include "core/model/find.h"
#include "core/yunque.h"
#include "tests/support/fighters.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

using testing::Contains;
using testing::Not;

Plan withMonster(Plan plan, const std::string& number) {
    std::string name = "monster:" + number;
    plan.characters.resize(1);
    summon(plan, name);
    plan.characters[0].name = "A";
    plan.characters[1].name = "B";
    return plan;
}

Plan workedFarmer(const std::string& classId, const std::string& number) {
    Json json = duelJson(
        '{' +
        (classId == "warrior" ? R"("stats": {"str": 120, "dex": 60, "attack": 50}, )" +
                                    wielding("sword", R"({"weapon_min": 150, "weapon_max": 190})")
         : classId == "ninja" ? R"("stats": {"str": 60, "dex": 120, "arrow_attack": 25}, )" +
                                    wielding("bow", R"({"weapon_min": 150, "weapon_max": 190})")
                              : R"("stats": {"int": 120, "dex": 30}, )" +
                                    wielding("sword", R"({"magic_min": 100, "magic_max": 100})")) +
        '}');
    json["characters"][0].merge_patch(Json::parse(R"({"pinned": {"total_defense": 464}, "stats": {
    "weapon_upgrade": 30, "vs_animal": 10, "vs_undead": 20, "vs_monster": 10, "average_damage": 20,
    "skill_damage": 10, "critical": 10, "pierce": 10, "resist_dark": 70, "resist_fire": 20,
    "resist_arrow": 15, "resist_magic": 20, "resist_average": 10, "resist_skill": 5, "block": 15,
    "dodge": 10}})"));
    json["characters"][0]["class"] = classId;
    return withMonster(planOf(json), number);
}

Sustained warriorOn(const std::string& number) {
    const ResolvedMatchup resolved = matchupOf(
        withMonster(planOf(workedJson("warrior", "blade")), number), {.attack = rotationAttack});
    return sustainedOf(*resolved.rules, resolved.matchup);
}

struct WorkedMonsterHit {
    const char* number;
    const char* player;
    std::string attack; ///< empty where the player is hit
    std::map<std::string, std::string> situation;
    double plain;
    Whole least;
    Whole most;
    double mean;
};

std::vector<WorkedMonsterHit> workedMonsterHits() {
    // clang-format off
    return {
        {"101", "warrior", "normal", {}, 1063, 1018, 2224, 1169.3585},
        {"8014", "warrior", "normal", {}, 699, 658, 1771, 798.5195},
        {"1093", "warrior", "normal", {}, 807, 766, 1960, 914.9488},
        {"2598", "warrior", "normal", {}, 381, 356, 1228, 460.8176},
        {"2493", "warrior", "normal", {}, 3, 1, 1088, 111.2000},
        {"6091", "warrior", "normal", {{"monster_hp", "19"}}, 89, 79, 498, 127.9639},
        {"2206", "ninja", "normal", {{"distance", "9"}}, 571, 534, 1484, 654.3561},
        {"2598", "warrior", "sword_spin", {}, 2577, 2484, 5715, 2724.2426},
        {"1093", "ninja", "fire_arrow", {}, 2321, 2156, 5214, 2448.9118},
        {"1093", "sura", "dark_strike", {}, 1487, 1476, 3231, 1572.4430},
        {"101", "warrior", "", {}, 2, 1, 4, 1.7000},
        {"1093", "warrior", "", {}, 500, 378, 1040, 429.3913},
        {"2206", "warrior", "", {}, 513, 392, 1681, 571.9025},
        {"2598", "warrior", "", {{"monster_hp", "14"}}, 3308, 2730, 32844, 3995.4332},
        {"533", "warrior", "", {}, 36, 1, 567, 94.0034},
        {"1039", "warrior", "", {}, 243, 215, 271, 243.0000},
    };
    // clang-format on
}

TEST(Metin2Monsters, EveryWorkedHitGivesItsFigures) {
    for (const WorkedMonsterHit& worked : workedMonsterHits()) {
        SCOPED_TRACE(worked.number + (' ' + worked.attack));
        const bool isHit = worked.attack.empty();
        const HitReport report = reportHit(
            matchupOf(workedFarmer(worked.player, worked.number), {.attacker = isHit ? "B" : "A",
                                                                   .target = isHit ? "A" : "B",
                                                                   .attack = worked.attack,
                                                                   .situation = worked.situation}));
        const auto last =
            std::find_if(report.steps.rbegin(), report.steps.rend(),
                         [](const Step& step) { return step.role != Step::Role::SideEffect; });
        EXPECT_EQ(last->result, worked.plain);
        EXPECT_EQ(report.first.minLanded, worked.least);
        EXPECT_EQ(report.first.max, worked.most);
        EXPECT_NEAR(report.first.mean, worked.mean, 5e-5);
    }
}

TEST(Metin2Monsters, WeakMagicMeetsTheFloorTwice) {
    Plan plan = workedFarmer("warrior", "1039");
    Character& soldier = plan.characters[1];
    soldier.level = 18;
    soldier.monster = {{"rank", "pawn"}, {"race", "human"}, {"strikes", "magic"}};
    soldier.stats = {{"str", 27},        {"dex", 20},        {"vit", 13},
                     {"weapon_min", 49}, {"weapon_max", 60}, {"damage_multiplier", 10000}};

    const HitReport report = reportHit(matchupOf(plan, {.attacker = "B", .target = "A"}));
    EXPECT_EQ(report.first.minLanded, 1);
    EXPECT_EQ(report.first.max, 3);
    EXPECT_NEAR(report.first.mean, 1.68, 1e-9);
}

TEST(Metin2Monsters, TheMultiplierIsInSinglePrecision) {
    Plan plan = workedFarmer("warrior", "101");
    plan.characters[1].stats = {{"damage_multiplier", 14000}};
    plan.characters[1].pinned = {{"total_attack", 2}, {"party_attack", 43}};
    const std::vector<Step> steps = outlineHit(matchupOf(plan, {"B", "A"})).steps;
    EXPECT_EQ(findBy(steps, &Step::id, "damage_multiplier")->before, 45);
    EXPECT_EQ(findBy(steps, &Step::id, "damage_multiplier")->result, 63);
}

TEST(Metin2Monsters, TheWorkedKillsAreNetOfRegeneration) {
    EXPECT_NEAR(warriorOn("1901").dps(Side::Attacker), 3633.63, 0.005);
    EXPECT_NEAR(warriorOn("1901").secondsToKill(Side::Attacker), 40.982, 0.0005);
    EXPECT_NEAR(warriorOn("8014").dps(Side::Attacker), 3938.88, 0.005);
    EXPECT_NEAR(warriorOn("8014").secondsToKill(Side::Attacker), 83.314, 0.0005);
    EXPECT_EQ(warriorOn("8014").dps(Side::Target), 0);
    EXPECT_NEAR(warriorOn("1093").dps(Side::Attacker), 3563.89, 0.005);
    EXPECT_EQ(warriorOn("1093").secondsToKill(Side::Attacker), INFINITY);
}

TEST(Metin2Monsters, AgainstAnUndeadBossOtherStatsAreTheWastedOnes) {
    Plan plan = workedFarmer("warrior", "1093");
    plan.characters[0].stats["resist_ninja"] = 10;
    std::vector<std::string> wasted;
    for (const Flag& flag : outlineHit(matchupOf(plan)).flags) {
        if (flag.kind == FlagKind::NoEffect) {
            wasted.push_back(flag.stat);
        }
    }
    EXPECT_THAT(wasted, testing::UnorderedElementsAre("resist_ninja", "vs_animal", "resist_fire"));

    const Weights weights =
        weigh(makeObjective(plan, {"A", "B", rotationAttack}, Goal::Damage), plan.characters[0]);
    const GameInfo& game = metin2Rules().info();
    EXPECT_GT(findBy(weights.stats, &Weight::stat, game.indexOf("vs_undead"))->gain, 0);
    EXPECT_EQ(findBy(weights.stats, &Weight::stat, game.indexOf("vs_human"))->noGain,
              NoGain::NoEffect);
}

TEST(Metin2Monsters, APartyKillsWhatNoMemberCanAlone) {
    const Plan plan = withMonster(planOf(workedJson("warrior", "blade")), "1093");
    const std::vector<Character> party(3, plan.characters[0]);
    const Hunt hunt = huntOf(metin2Rules(), party, plan.characters[1], {});
    EXPECT_EQ(hunt.members[0].secondsToKill(Side::Attacker), INFINITY);

    // It regains 62,700 every 9 s, but for the 30 s of its poison.
    const double regained = 62700.0 / 9;
    EXPECT_NEAR(hunt.together.secondsToKill(Side::Attacker),
                (522500 - 30 * regained) / (3 * 3563.89 - regained), 0.01);
}

TEST(Metin2Monsters, TheMatrixAgreesWithTheFight) {
    const Plan plan = withMonster(planOf(workedJson("warrior", "blade")), "691");
    const Matrix matrix = makeMatrix(metin2Rules(), plan.characters, {.attack = rotationAttack});
    EXPECT_DOUBLE_EQ(matrix.toKill(0, 1), warriorOn("691").secondsToKill(Side::Attacker));
    EXPECT_DOUBLE_EQ(matrix.edge(0, 1), warriorOn("691").edge());
}

TEST(Metin2Monsters, PreyIsNearThePlayersLevel) {
    const std::vector<Character>& monsters = metin2Rules().info().monsters;
    std::vector<std::string> names;
    for (const Prey& prey :
         preyFor(metin2Rules(), workedFarmer("warrior", "101").characters[0], monsters, {})) {
        names.push_back(monsters[prey.place].name);
    }
    EXPECT_EQ(monsters.size(), 60);
    EXPECT_THAT(names, Contains("Azrael"));
    EXPECT_THAT(names, Not(Contains("Wild Dog")));
}

TEST(Metin2Monsters, ThePublicHeaderTakesOneByItsNumber) {
    const std::string plan = workedJson("warrior", "blade").dump();
    const Json fight = Json::parse(api::fight(plan, {{"warrior", "monster:1093"}}).json);
    EXPECT_TRUE(fight.at("seconds_to_kill")[0].is_null());
    EXPECT_TRUE(fight.at("win").is_null());
    EXPECT_EQ(Json::parse(api::hit(plan, {"warrior", "monster:7"}).json).at("code"),
              "unknown_monster");
}

} // namespace
} // namespace yunque::test
