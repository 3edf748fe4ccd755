#include "core/model/find.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

double attackOf(const std::string& keys) {
    return totalOf(sheetOf(R"({"stats": {"str": 50, "dex": 20, "int": 110}, )" + keys + "}"),
                   "total_attack");
}

TEST(Metin2Totals, AttackDependsOnTheClass) {
    EXPECT_EQ(attackOf(R"("class": "warrior")"), 200 + 100);
    EXPECT_EQ(attackOf(R"("class": "sura")"), 200 + 100);
    EXPECT_EQ(attackOf(R"("class": "ninja")"), 200 + 80);
    EXPECT_EQ(attackOf(R"("class": "shaman")"), 200 + 140);
}

TEST(Metin2Totals, AMountRaisesAttack) {
    const std::string mount = R"(, "bonuses": [{"stat": "horse_level", "value": 21}])";
    // The horse lifts STR to 53 and DEX to 71.
    EXPECT_EQ(attackOf(R"("class": "ninja")" + mount), 318 + 222);
    EXPECT_EQ(attackOf(R"("class": "shaman")" + mount), 344 + 240);
    EXPECT_EQ(attackOf(R"("class": "sura", "branch": "weapons")" + mount), 306 + 107);
    EXPECT_THAT(codesOf(sheetOf(R"({"class": "sura")" + mount + "}").flags),
                testing::ElementsAre("mount_needs_branch"));
}

TEST(Metin2Totals, AMountLiftsOwnPointsAndArmourButGivesNoHp) {
    const auto at = [](int level) {
        return sheetOf(R"({"bonuses": [{"stat": "vit", "value": 10}], "stats": {"vit": 5, "str": 90,
            "armor": 20, "horse_level": )" +
                       std::to_string(level) + "}}");
    };
    EXPECT_EQ(totalOf(at(99), "vit"), 45 + 10);
    EXPECT_EQ(totalOf(at(99), "str"), 90);
    EXPECT_EQ(totalOf(at(99), "total_defense"), 100 + 44 + 59);
    EXPECT_EQ(totalOf(at(99), "max_hp"), totalOf(at(0), "max_hp"));
    EXPECT_EQ(totalOf(at(99), "max_sp"), totalOf(at(0), "max_sp"));
}

TEST(Metin2Totals, DefenceCountsFourFifthsOfVitalityAndTheUpgradeTwice) {
    const Sheet sheet =
        sheetOf(R"({"stats": {"vit": 91, "armor": 90, "armor_upgrade": 27, "defense": 5}})");
    EXPECT_EQ(totalOf(sheet, "total_defense"), 100 + 72 + 144 + 5);
}

TEST(Metin2Totals, PercentHpScalesOnlyLevelAndOwnVitality) {
    const Sheet sheet =
        sheetOf(R"({"stats": {"vit": 90, "int": 10, "hp": 2000, "hp_pct": 10, "sp_pct": 10},
        "bonuses": [{"stat": "vit", "value": 12}, {"stat": "int", "value": 5}]})");
    EXPECT_EQ(totalOf(sheet, "max_hp"), 8160 + 816 + 2000 + 480);
    EXPECT_EQ(totalOf(sheet, "max_sp"), 2380 + 238 + 100);
}

TEST(Metin2Totals, BuffsReadTheCastersStats) {
    const Sheet sheet = sheetOf(R"({"stats": {"str": 100, "int": 1}, "buffs": [
        {"id": "aura_of_the_sword", "level": "P"},
        {"id": "attack_up", "level": "P", "caster": {"int": 100}}]})");
    EXPECT_EQ(totalOf(sheet, "attack"), 625 + 48);
}

TEST(Metin2Totals, EveryCapSaysHowMuchIsWasted) {
    struct Case {
        const char* stat;
        int value;
        FlagKind kind;
        double limit;
        double excess;
    };
    constexpr FlagKind capped = FlagKind::Capped;
    constexpr FlagKind saturated = FlagKind::Saturated;
    const std::vector<Case> cases{
        {"resist_average", 110, capped, 99, 11}, {"resist_skill", 100, capped, 99, 1},
        {"resist_fire", 75, capped, 60, 15},     {"resist_dark", 61, capped, 60, 1},
        {"attack_speed", 162, capped, 250, 12},  {"move_speed", 130, capped, 220, 10},
        {"hp_pct", 100, capped, 3500, 1060},     {"sp_pct", 50, capped, 800, 290},
        {"resist_poison", 55, capped, 50, 5},    {"exp_bonus", 120, capped, 100, 20},
        {"yang_bonus", 101, capped, 100, 1},     {"potion_bonus", 150, capped, 100, 50},
        {"shop_attack", 25, capped, 20, 5},      {"dex", 120, saturated, 85, 35},
        {"block", 110, saturated, 100, 10},      {"resist_sword", 130, saturated, 100, 30},
    };
    for (const Case& one : cases) {
        const Flag flag = sheetOf(Json{{"stats", {{one.stat, one.value}}}}.dump()).flags.at(0);
        EXPECT_EQ(flag.stat, one.stat);
        EXPECT_EQ(flag.kind, one.kind) << one.stat;
        EXPECT_EQ(flag.limit, one.limit) << one.stat;
        EXPECT_EQ(flag.excess, one.excess) << one.stat;
    }
}

TEST(Metin2Totals, NothingIsFlaggedAtTheCap) {
    EXPECT_TRUE(sheetOf(R"({"stats": {"attack_speed": 150, "resist_skill": 99, "dex": 85}})")
                    .flags.empty());
}

TEST(Metin2Totals, BonusesAgainstMonstersAreOfNoUse) {
    for (const char* stat :
         {"resist_ice", "vs_monster", "vs_devil", "magic_attack", "magic_defense"}) {
        EXPECT_EQ(sheetOf(Json{{"stats", {{stat, 1}}}}.dump()).flags.at(0).kind, FlagKind::NoEffect)
            << stat;
    }
}

} // namespace
} // namespace yunque::test
