#include "core/analysis/timeline.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "tests/support/fighters.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace yunque::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using Use = FightPart::Use;

struct WorkedFight {
    const char* first;
    const char* second;
    int potions;
    BySide<double> dps;
    BySide<double> secondsToKill;
    double edge;
    BySide<double> killedBySix;
    double win;
    double undecided;
};

class Metin2WorkedFight : public testing::TestWithParam<WorkedFight> {};

TEST_P(Metin2WorkedFight, GivesItsFigures) {
    const WorkedFight& worked = GetParam();
    const ResolvedMatchup resolved = fightOf(workedJson(worked.first, worked.second));
    const FightReport report = reportFight(resolved);
    const Timeline timeline = timelineOf(resolved, worked.potions);

    for (const Side side : {Side::Attacker, Side::Target}) {
        EXPECT_NEAR(report.sustained.dps(side), worked.dps[side], 0.005);
        EXPECT_NEAR(report.sustained.secondsToKill(side), worked.secondsToKill[side], 0.0005);
        EXPECT_NEAR(timeline.at(6000).hasKilled[side], worked.killedBySix[side], 5e-7);

        double dps = 0;
        double shares = 0;
        for (const FightPart& part : report.parts[side]) {
            dps += part.kind == FightPart::Kind::Reflect ? 0 : part.dps();
            shares += part.share;
        }
        EXPECT_NEAR(dps, worked.dps[side], 0.005);
        EXPECT_NEAR(shares, 1, 1e-12);
    }
    EXPECT_NEAR(report.sustained.edge(), worked.edge, 0.00005);
    EXPECT_EQ(sustainedOf(*resolved.rules, resolved.matchup).edge(), report.sustained.edge());
    EXPECT_NEAR(timeline.win, worked.win, 5e-7);
    EXPECT_NEAR(timeline.undecided, worked.undecided, 5e-7);
    EXPECT_NEAR(timeline.win + timeline.lose + timeline.undecided, 1, 1e-9);
}

// clang-format off
INSTANTIATE_TEST_SUITE_P(Each, Metin2WorkedFight, testing::Values(
    WorkedFight{"warrior", "knight", 0, {2307.56, 2474.81}, {7.364, 5.880}, 0.7984, {0.372193, 0.942004}, 0.164680, 0},
    WorkedFight{"warrior", "blade", 0, {3591.52, 2255.01}, {4.455, 7.145}, 1.6039, {0.993333, 1}, 0.110421, 0},
    WorkedFight{"blade", "mage", 7, {1503.64, 2849.73}, {10.641, 5.615}, 0.5276, {0.038239, 1}, 0.026437, 0},
    WorkedFight{"knight", "shaman", 16, {2474.81, 2527.72}, {6.322, 6.687}, 1.0577, {0.005165, 0.014014}, 0.210245, 0.715683}),
    [](const auto& one) { return std::string(one.param.first) + "_" + one.param.second; });
// clang-format on

FightReport reportOn(const std::string& name, const std::string& patch) {
    return reportFight(fightOf(workedJson(name, name == "blade" ? "mage" : "blade", patch)));
}

FightPart partOf(const FightReport& report, const std::string& id) {
    const FightPart* part = findBy(report.parts.attacker, &FightPart::id, id);
    return part == nullptr ? throw std::runtime_error("No part is " + id) : *part;
}

TEST(Metin2Fight, ASkillThatDoesLessThanNormalHitsIsDropped) {
    const ResolvedMatchup resolved = fightOf(workedJson("warrior", "blade"));
    EXPECT_EQ(partOf(reportFight(resolved), "sword_spin").use, Use::TooWeak);

    std::vector<std::string> first;
    for (const Landing& landing : timelineOf(resolved).landings.attacker) {
        if (landing.at < 5000) {
            first.push_back(landing.attack + ' ' + std::to_string(landing.at));
        }
    }
    EXPECT_THAT(first, ElementsAre("three_way_cut 666", "life_force 2083", "dash 3233",
                                   "normal 3916", "normal 4482"));
}

TEST(Metin2Fight, ARotationIsFollowedAsFarAsTheGameAllows) {
    const FightReport chosen = reportOn("warrior", R"({"rotation": ["sword_spin", "ambush"]})");
    EXPECT_THAT(chosen.rotation(Side::Attacker), ElementsAre("sword_spin"));
    EXPECT_EQ(partOf(chosen, "ambush").use, Use::OtherClass);
    EXPECT_EQ(partOf(chosen, "dash").use, Use::LeftOut);
    EXPECT_GT(partOf(chosen, "dash").damage, 1000);
    EXPECT_THAT(codesOf(chosen.flags), Contains("rotation_other_class"));

    const FightReport none = reportOn("warrior", R"({"rotation": []})");
    EXPECT_THAT(none.rotation(Side::Attacker), IsEmpty());
    EXPECT_DOUBLE_EQ(partOf(none, "normal").perSecond, 1000.0 / 566);
}

TEST(Metin2Fight, AWeaponOrAMountForbidsSkills) {
    const FightReport archer = reportOn("blade", R"({"branch": "archer"})");
    EXPECT_THAT(archer.rotation(Side::Attacker), IsEmpty());
    EXPECT_EQ(partOf(archer, "fire_arrow").use, Use::NeedsWeapon);

    const FightReport rider = reportOn("mage", R"({"stats": {"horse_level": 11}})");
    EXPECT_THAT(rider.rotation(Side::Attacker), ElementsAre("flame_spirit"));
    EXPECT_EQ(partOf(rider, "dark_strike").use, Use::Mounted);
    EXPECT_THAT(codesOf(rider.flags), Contains("rotation_mounted"));
}

TEST(Metin2Fight, AMissingBranchIsThatOfTheFirstSkillOrOfTheWeapon) {
    const auto assumed = [](Json plan, const char* weapon) {
        plan["characters"][0].erase("branch");
        plan["characters"][0]["items"][0]["type"] = weapon;
        const Flag flag = flagOf(reportFight(fightOf(plan)).flags, "branch_assumed");
        return std::get<Term>(flag.message.arguments.at("branch")).id;
    };
    EXPECT_EQ(assumed(workedJson("mage", "blade"), "sword"), "weapons");
    EXPECT_EQ(assumed(workedJson("blade", "mage"), "bow"), "archer");
    EXPECT_EQ(assumed(workedJson("mage", "blade", R"({"skills": {"fear": "P", "dark_orb": "P"}})"),
                      "sword"),
              "black_magic");
    EXPECT_THAT(codesOf(reportOn("mage", "{}").flags), Not(Contains("branch_assumed")));
}

TEST(Metin2Fight, SkillsShareTheTimeOutWhenTheyNeedMoreThanAllOfIt) {
    const FightReport report = reportOn("mage", R"({"stats": {"cast_speed": 300}})");
    double busy = 0;
    for (const FightPart& part : report.parts.attacker) {
        busy += part.busy * part.perSecond;
    }
    EXPECT_NEAR(busy, 1, 1e-12);
    EXPECT_EQ(partOf(report, "normal").perSecond, 0);
    EXPECT_DOUBLE_EQ(partOf(report, "flame_spirit").perSecond, 1.0 / 3);
    EXPECT_DOUBLE_EQ(partOf(report, "dark_strike").cooldown, 1.75);
}

TEST(Metin2Fight, AServerCanChangeItsTimes) {
    Json plan = workedJson("warrior", "blade");
    const std::string rules =
        writeServerRules("metin2-paraiso", {{"/attacks/sword_spin/busy", 500.0},
                                            {"/weapons/sword/hits_per_second/any", 2.0},
                                            {"/fight/times/duel_seconds", 1.0},
                                            {"/fight/potions", 20.0}});
    plan["rules"] = Json::parse(rules);
    EXPECT_EQ(plan["rules"]["revision"], 2);

    const FightReport report = reportFight(fightOf(plan));
    EXPECT_EQ(partOf(report, "sword_spin").use, Use::Used);
    EXPECT_DOUBLE_EQ(partOf(report, "normal").cooldown, 0.396);
    const Timeline timeline = timelineOf(fightOf(plan));
    EXPECT_EQ(timeline.potions, 20);
    EXPECT_EQ(timeline.moments.back().at, 1000);

    const std::string older = writeServerRules("metin2-paraiso", {{"/attacks/dash/hits", 2.0}});
    EXPECT_EQ(Json::parse(older)["revision"], 1);
}

} // namespace
} // namespace yunque::test
