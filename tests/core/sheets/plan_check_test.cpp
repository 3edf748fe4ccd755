#include "core/sheets/plan_check.h"

#include "tests/support/plans.h"

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

void expectRefused(const std::string& patch, const std::string& code, const std::string& place) {
    const Result<Plan> plan = openPlan(duelJson("{}", patch).dump());
    ASSERT_FALSE(plan) << patch;
    EXPECT_EQ(plan.error().message.code, code) << patch;
    EXPECT_EQ(plan.error().place, "characters[1]" + place) << patch;
}

TEST(PlanCheck, NamesThePlaceOfAWrongType) {
    expectRefused(R"({"level": null})", "value_missing", ".level");
    expectRefused(R"({"level": "100"})", "expected_number", ".level");
    expectRefused(R"({"stats": {"dex": "mucha"}})", "expected_number", ".stats.dex");
    expectRefused(R"({"items": {}})", "expected_list", ".items");
    expectRefused(R"({"bonuses": [7]})", "expected_object", ".bonuses[0]");
}

TEST(PlanCheck, NamesWhatTheGameDoesNotHave) {
    expectRefused(R"({"class": "lycan"})", "unknown_class", ".class");
    expectRefused(R"({"branch": "mental"})", "unknown_branch", ".branch");
    expectRefused(R"({"level": 0})", "level_out_of_range", ".level");
    expectRefused(R"({"usual_attack": "kick"})", "unknown_attack", ".usual_attack");
    expectRefused(R"({"skills": {"ambush": "G11"}})", "unknown_skill_level", ".skills.ambush");
    expectRefused(R"({"stats": {"dex": 1.5}})", "value_not_whole", ".stats.dex");
    expectRefused(R"({"pinned": {"block": 1e9}})", "value_too_large", ".pinned.block");
}

TEST(PlanCheck, NamesAMinimumAboveItsMaximum) {
    expectRefused("{" + wielding("bow", R"({"weapon_min": 9, "weapon_max": 8})") + "}",
                  "min_above_max", ".items[0] (w)");
    expectRefused(R"({"stats": {"magic_min": 9}})", "min_above_max", " (B)");
}

TEST(PlanCheck, NamesDuplicatesAndDanglingReferences) {
    expectRefused(R"({"name": "A"})", "name_twice", "");
    expectRefused(R"({"items": [{"id": "x", "slot": "ring"}, {"id": "x", "slot": "ring"}]})",
                  "item_id_twice", ".items[1]");
    expectRefused(R"({"gear_sets": [{"name": "S", "items": ["x"]}]})", "set_item_missing",
                  ".gear_sets[0] (B)");
    expectRefused(R"({"worn": "S"})", "unknown_set", " (B)");
}

TEST(PlanCheck, RefusesABadRotationAndFlagsAnUnknownSkillInOne) {
    expectRefused(R"({"rotation": "ambush"})", "expected_list", ".rotation");
    expectRefused(R"({"rotation": [31]})", "expected_text", ".rotation[0]");
    expectRefused(R"({"rotation": ["ambush", "ambush"]})", "rotation_twice", ".rotation[1]");
    EXPECT_EQ(codesOf(sheetOf(R"({"rotation": ["dash", "kick"]})").flags),
              std::vector<std::string>{"rotation_not_counted"});
}

TEST(PlanCheck, FlagsAMisspeltArmourSet) {
    const auto flagsWith = [](const std::string& set) {
        Json json = muJson("{}", R"({"items": [{"id": "a", "slot": "armor"}],
                                     "gear_sets": [{"name": "S", "items": ["a"]}]})");
        json["characters"][1]["items"][0]["set"] = set;
        return std::ranges::count(codesOf(matchupOf(planOf(json)).target.flags),
                                  "item_set_unknown");
    };
    EXPECT_EQ(flagsWith("DRAGON"), 1);
    EXPECT_EQ(flagsWith("dragon"), 0);
    EXPECT_EQ(flagsWith("set_77"), 0);
}

TEST(PlanCheck, RefusesARequestForWhatIsNotThere) {
    const auto refusal = [](const MatchupRequest& request) {
        return refusalOf([&] { duel("{}", "{}", request); });
    };
    EXPECT_EQ(refusal({.attacker = "A", .target = "Z"}), "unknown_character");
    EXPECT_EQ(refusal({.attack = "kick"}), "unknown_attack_among");
    EXPECT_EQ(refusal({.targetAttack = "kick"}), "unknown_attack_among");
    EXPECT_EQ(refusal({.set = "Gala"}), "unknown_set");
    EXPECT_EQ(refusal({.situation = {{"raining", "true"}}}), "unknown_situation");
    EXPECT_EQ(refusal({.situation = {{"behind", "1"}}}), "situation_needs_switch");
    EXPECT_EQ(refusal({.situation = {{"chain", "1.5"}}}), "situation_needs_whole");
    EXPECT_EQ(refusal({.situation = {{"distance", "-1"}}}), "situation_needs_number");
    EXPECT_EQ(refusal({.situation = {{"distance", "7.5"}}}), "");
}

} // namespace
} // namespace yunque::test
