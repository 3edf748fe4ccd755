// What the cases in tests/data/pso2.jsonl do not reach: tables, skills, catalogue attacks, flags.
#include "core/analysis/sweep.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

using Keys = std::map<std::string, std::string>;

/// The guide's 1500 attack, 700 of it a rare weapon's, against 200 defence and 250 DEX.
Json guidePlan(const std::string& patch = "{}", const std::string& type = "sword") {
    Json plan = pso2Json(
        R"({"stats": {"s_atk": 800, "t_atk": 800, "dex": 350}, )" +
            wielding(type, R"({"weapon_s_atk": 700, "weapon_t_atk": 700, "rarity": 7})") + "}",
        R"({"stats": {"s_def": 200, "t_def": 200, "dex": 250}})");
    plan["characters"][0].merge_patch(Json::parse(patch));
    return plan;
}

HitReport hit(const Json& plan, const std::string& attack = {}, const Keys& keys = {}) {
    return reportHit(matchupOf(planOf(plan), {.attack = attack, .situation = keys}));
}

double total(const std::string& patch, const std::string& stat) {
    return totalOf(matchupOf(planOf(pso2Json(patch))), Side::Attacker, stat);
}

TEST(Pso2Totals, ComeFromTheTablesOnlyWithARace) {
    EXPECT_EQ(total("{}", "s_atk"), 0);
    EXPECT_EQ(total(R"({"race": "human", "sex": "male"})", "s_atk"), 520);
    EXPECT_EQ(total(R"({"race": "newman_female"})", "max_hp"), 644 - 39);
    EXPECT_EQ(
        total(R"({"class": "luster", "level": 100, "race": "cast", "sex": "female"})", "r_atk"),
        718);
}

TEST(Pso2Totals, ASubclassAddsAFifthAtTheLowerLevelButNoPp) {
    const std::string ranger = R"({"race": "human_female", "subclass": "ranger")";
    EXPECT_EQ(total(ranger + "}", "s_atk"), 500 + 92);
    EXPECT_EQ(total(ranger + R"(, "subclass_level": 100})", "s_atk"), 500 + 92);
    EXPECT_LT(total(ranger + R"(, "subclass_level": 30})", "s_atk"), 500 + 70);
    EXPECT_EQ(total(ranger + "}", "pp"), 100);
}

TEST(Pso2Totals, ShiftaScalesTablesOwnPointsAndMagButNotAffixes) {
    EXPECT_EQ(
        total(R"({"race": "human_female", "stats": {"s_atk": 300}, "buffs": [{"id": "shifta"}],
        "items": [{"id": "m", "slot": "mag", "stats": {"s_atk": 200}},
                  {"id": "u", "slot": "arm", "bonuses": [{"stat": "s_atk", "value": 90}]}],
        "gear_sets": [{"name": "A", "items": ["m", "u"]}]})",
              "s_atk"),
        1197 + 90);
}

TEST(Pso2Totals, BadLineageIsRefusedWithItsPlace) {
    EXPECT_EQ(refusalOf([] { planOf(pso2Json(R"({"race": "elf"})")); }), "unknown_race");
    EXPECT_EQ(refusalOf([] { planOf(pso2Json(R"({"race": 3})")); }), "expected_text");
    EXPECT_EQ(refusalOf([] { planOf(pso2Json(R"({"subclass": "enemy"})")); }), "unknown_class");
    EXPECT_EQ(refusalOf([] { planOf(pso2Json(R"({"stats": {"multiplier": -5}})")); }),
              "value_negative");
}

TEST(Pso2Skills, CountOnlyWhileTheirConditionHolds) {
    const Json plan =
        guidePlan(R"({"skills": {"fury_stance": "max", "fury_up": "max", "ja_bonus_1": "max"}})");
    EXPECT_EQ(hit(plan).first.max, 344); // 260 × 1.323
    EXPECT_EQ(hit(plan, {}, {{"fury_stance", "false"}}).first.max, 260);
    EXPECT_EQ(hit(plan, {}, {{"just_attack", "true"}}).first.max, 492);
    EXPECT_EQ(hit(plan, "custom", {{"type", "t"}}).first.max, 260);
}

TEST(Pso2Skills, AMainOnlySkillIsOffOnASubclassAndSaysSo) {
    const std::string skills = R"("skills": {"critical_strike": "max", "pp_slayer": "max"}})";
    const HitReport sub =
        hit(guidePlan(R"({"subclass": "fighter", )" + skills), {}, {{"low_pp", "true"}});
    EXPECT_EQ(sub.first.max, 300);
    EXPECT_THAT(codesOf(sub.flags), Contains("skill_main_only"));

    const HitReport main = hit(guidePlan(R"({"class": "fighter", )" + skills));
    EXPECT_EQ(main.first.max, 299);
    EXPECT_EQ(main.highlight.value().value, 299);
}

TEST(Pso2Skills, SomeReadTheWeapon) {
    Json plan = guidePlan(
        R"({"class": "techer", "skills": {"wand_reactor": "max", "rare_mastery": "max"}})", "wand");
    EXPECT_EQ(hit(plan).first.max, 316); // the wand strikes with 700 + 280

    plan["characters"][0].merge_patch(Json::parse(
        R"({"class": "force", "skills": {"wand_reactor": null, "element_conversion": "max"}})"));
    plan["characters"][0]["items"][0]["stats"].merge_patch({{"element_value", 60}, {"crafted", 1}});
    EXPECT_EQ(hit(plan, "custom", {{"type", "t"}, {"element_matches", "true"}}).first.max,
              372); // × 1.3 × 1.1
}

TEST(Pso2Attacks, UnevenSharesGiveEachHitItsOwnRange) {
    const HitReport report = hit(guidePlan(), "ignite_parrying");
    ASSERT_EQ(report.parts.size(), 2U);
    EXPECT_EQ(report.hitCount, 6);
    EXPECT_EQ(report.parts[0].damage.max, 399); // 260 × 15.34 × 0.1
    EXPECT_EQ(report.parts[1].damage.max, 1197);
    EXPECT_EQ(report.cast.max, 4 * 399 + 2 * 1197);
}

TEST(Pso2Attacks, ATechniqueIsChargedAndGoesByItsDisc) {
    const Json plan =
        guidePlan(R"({"class": "force", "skills": {"tech_charge_advance": "max"}})", "rod");
    EXPECT_EQ(hit(plan, "grants").first.max, 350); // 260 × 5.56 × 0.2 × 1.21
    EXPECT_EQ(hit(plan, "grants", {{"disc_level", "1"}}).first.max, 299);
    EXPECT_EQ(hit(plan, "grants_uncharged").first.max, 478);
}

TEST(Pso2Attacks, WhatIsNotKnownOrNotReadIsSaid) {
    EXPECT_THAT(codesOf(hit(guidePlan(), "rising_edge").flags), Contains("split_unknown"));
    EXPECT_THAT(codesOf(hit(guidePlan(), "speed_rain").flags), Contains("skill_needs_weapon"));
    EXPECT_THAT(codesOf(hit(guidePlan(), {}, {{"power", "300"}}).flags),
                Contains("situation_unused"));
    EXPECT_EQ(refusalOf([] { hit(guidePlan(), "custom", {{"type", "x"}}); }),
              "situation_needs_choice");
}

TEST(Pso2Attacks, TheLowestRollIsZeroOnlyWithoutAWeapon) {
    const std::string enemy = R"({"stats": {"dex": 100}})";
    EXPECT_EQ(hit(pso2Json(R"({"stats": {"s_atk": 1000}})", enemy)).first.min, 200);
    EXPECT_EQ(hit(pso2Json(R"({"stats": {"s_atk": 1000}, )" + wielding("sword", "{}") + "}", enemy))
                  .first.min,
              160);
}

TEST(Pso2Flags, DexPastTheCeilingSaysHowMuchIsWasted) {
    // 2 × (390 + 175 − 250) is 90 % of 700.
    EXPECT_THAT(codesOf(hit(guidePlan(R"({"stats": {"dex": 390}})")).flags),
                Not(Contains("dex_past_ceiling")));
    const Flag flag =
        flagOf(hit(guidePlan(R"({"stats": {"dex": 450}})")).flags, "dex_past_ceiling");
    EXPECT_EQ(flag.limit, 390);
    EXPECT_EQ(flag.excess, 60);
}

TEST(Pso2Flags, NameACertainCriticalAndAHitOfOne) {
    EXPECT_EQ(flagOf(hit(guidePlan(R"({"stats": {"critical": 110}})")).flags, "saturated").excess,
              15);
    EXPECT_THAT(codesOf(hit(guidePlan(R"({"stats": {"s_atk": 0, "dex": 0}})")).flags),
                Contains("down_to_one"));
}

TEST(Pso2Flags, WeighAttackAgainstAMultiplier) {
    // With every hit critical the mean is 1300 / 5, so a tenth more is 130 attack.
    const Message advice =
        flagOf(hit(guidePlan(R"({"stats": {"critical": 95}})")).flags, "what_pays").message;
    EXPECT_EQ(advice.arguments.at("equal"), Argument(130.0));
    EXPECT_EQ(advice.arguments.at("gain"), Argument(7.7));
}

TEST(Pso2Flags, DoNotWeighAttackWhenEveryHitIsMultipliedByZero) {
    const Json plan = guidePlan(R"({"stats": {"critical": 95, "critical_multiplier": 0}})");
    EXPECT_THAT(codesOf(hit(plan).flags), Not(Contains("what_pays")));
}

TEST(Pso2Affixes, AreCountedByNameAndTheirExclusionsFlagged) {
    const auto faults = [](const std::vector<std::pair<std::string, std::string>>& lines) {
        Json plan = guidePlan();
        for (const auto& [source, stat] : lines) {
            plan["characters"][0]["items"][0]["bonuses"].push_back(
                {{"stat", stat}, {"value", 1}, {"kind", "affix"}, {"source", source}});
        }
        return codesOf(matchupOf(planOf(plan)).attacker.flags);
    };
    EXPECT_THAT(
        faults({{"vol_soul", "s_atk"}, {"vol_soul", "hp"}, {"power", "s_atk"}, {"shoot", "r_atk"}}),
        ElementsAre());
    EXPECT_THAT(faults({{"vol_soul", "s_atk"}, {"quartz_soul", "pp"}}),
                ElementsAre("options_exclude"));
    EXPECT_THAT(faults({{"power", "s_atk"}, {"power", "s_atk"}}), ElementsAre("option_twice"));
    EXPECT_THAT(faults({{"power", "s_atk"},
                        {"shoot", "r_atk"},
                        {"technique", "t_atk"},
                        {"arm", "dex"},
                        {"body", "s_def"},
                        {"react", "r_def"},
                        {"mind", "t_def"},
                        {"stamina", "hp"},
                        {"spirita", "pp"}}),
                ElementsAre("too_many_lines"));
}

TEST(Pso2Charts, TheThirdIsOverTheDexGapAndEndsAtTheCeiling) {
    const ResolvedMatchup resolved = matchupOf(planOf(guidePlan()));
    const Sweep line =
        chartSweeps({&resolved, 1}, resolved.rules->defaultCharts(resolved.matchup).at(2)).front();
    EXPECT_EQ(line.current, 275);
    EXPECT_EQ(line.limit, 315);
    EXPECT_TRUE(line.deadPastLimit());
}

} // namespace
} // namespace yunque::test
