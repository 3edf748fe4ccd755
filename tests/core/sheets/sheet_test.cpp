#include "core/sheets/item_rules.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::ElementsAre;

Sheet wearing(const std::string& items) {
    Json patch{{"items", Json::parse(items)}, {"gear_sets", {{{"name", "S"}}}}};
    for (const Json& item : patch["items"]) {
        patch["gear_sets"][0]["items"].push_back(item["id"]);
    }
    return sheetOf(patch.dump());
}

TEST(Sheet, SourcesAddUpToEveryTotal) {
    const Sheet sheet = matchupOf(example("1-duel")).attacker;
    Totals sums(sheet.fighter.totals.size());
    for (const Source& source : sheet.sources) {
        sums[source.stat] += source.value;
    }
    EXPECT_EQ(sums, sheet.fighter.totals);
}

TEST(Sheet, TellsABlankFromATypedZero) {
    const Sheet sheet = sheetOf(R"({"stats": {"block": 0, "armor": 90}})");
    const auto known = [&](const char* stat) {
        return sheet.known[metin2Rules().info().indexOf(stat)];
    };
    EXPECT_TRUE(known("block"));
    EXPECT_FALSE(known("dodge"));
    EXPECT_TRUE(known("total_defense"));
    EXPECT_FALSE(known("max_hp"));
}

TEST(Sheet, APinIsReadByWhatIsDerivedAndTakesNoAdditions) {
    const Sheet sheet = sheetOf(R"({"stats": {"str": 10}, "pinned": {"str": 100, "attack": 7},
                                    "buffs": [{"id": "aura_of_the_sword", "level": "P"}]})");
    EXPECT_EQ(totalOf(sheet, "total_attack"), 200 + 200 + 7);
    EXPECT_THAT(codesOf(sheet.flags), ElementsAre("pin_hides_gear"));
}

TEST(Sheet, AGroupThatIsOffDoesNotCount) {
    const Sheet sheet = sheetOf(R"({"groups_off": ["Pet"],
        "bonuses": [{"stat": "str", "value": 1, "label": "Pet"}, {"stat": "str", "value": 2, "label": "Quest"}],
        "gear_sets": [{"name": "S", "bonuses": [{"stat": "str", "value": 4, "label": "Pet"}]}]})");
    EXPECT_EQ(totalOf(sheet, "str"), 2);
}

TEST(Sheet, AnImpossibleFigureIsFlaggedAndARichOneIsNot) {
    const auto codesWith = [](int strength, int steal) {
        Json patch = Json::parse(
            R"({"items": [{"id": "a", "slot": "body", "bonuses": [{"stat": "steal_hp"}]}],
                                     "gear_sets": [{"name": "S", "items": ["a"]}]})");
        patch["stats"]["str"] = strength;
        patch["items"][0]["bonuses"][0]["value"] = steal;
        return codesOf(sheetOf(patch.dump()).flags);
    };
    EXPECT_THAT(codesWith(900, 2000), ElementsAre("own_impossible", "line_impossible"));
    EXPECT_THAT(codesWith(200, 30), ElementsAre());
}

TEST(Sheet, APinThatHidesGearIsFlagged) {
    const Sheet sheet = sheetOf(R"({"pinned": {"total_attack": 500}, )" +
                                wielding("sword", R"({"str": 12})") + "}");
    EXPECT_THAT(codesOf(sheet.flags), ElementsAre("weapon_without_figures", "pin_hides_gear"));
}

TEST(Sheet, AnItemWithoutRoomIsFlaggedAndNotCounted) {
    const Sheet sheet = wearing(R"([
        {"id": "a", "slot": "ring", "stats": {"hp": 1}, "blocks": ["belt"]},
        {"id": "b", "slot": "ring", "stats": {"hp": 10}}, {"id": "c", "slot": "ring", "stats": {"hp": 100}},
        {"id": "d", "slot": "belt", "stats": {"hp": 1000}}, {"id": "e", "slot": "tail", "stats": {"hp": 10000}}])");
    EXPECT_EQ(totalOf(sheet, "hp"), 11);
    EXPECT_THAT(codesOf(sheet.flags), ElementsAre("slot_full", "slot_full", "slot_unknown"));
}

TEST(Sheet, WhatTheGameForbidsOnAnItemIsFlaggedAndCounted) {
    const Sheet sheet = wearing(R"([{"id": "w", "slot": "weapon", "type": "bow", "bonuses": [
        {"stat": "critical", "value": 8, "kind": "stone"}, {"stat": "critical", "value": 8, "kind": "stone"},
        {"stat": "block", "value": 8, "kind": "stone"}, {"stat": "pierce", "value": 8, "kind": "stone"},
        {"stat": "critical", "value": 10}, {"stat": "critical", "value": 5, "kind": "rare"}]}])");
    EXPECT_EQ(totalOf(sheet, "critical"), 31);
    EXPECT_THAT(codesOf(sheet.flags),
                ElementsAre("type_wrong_class", "line_twice", "line_wrong_slot", "too_many_lines",
                            "weapon_without_figures"));
}

TEST(Sheet, WhatIsUnknownIsFlagged) {
    const Sheet sheet = sheetOf(R"({"stats": {"luck": 3}, "skills": {"kick": "P"}, "buffs": [
        {"id": "haste"}, {"id": "blessing", "level": "P", "caster": {}}, {"id": "berserk"}, {"id": "berserk"}]})");
    EXPECT_THAT(codesOf(sheet.flags),
                ElementsAre("stat_not_counted", "skill_not_counted", "buff_not_counted",
                            "caster_stat_blank", "level_assumed", "buff_twice"));
}

TEST(Sheet, AnUnusualLineGetsANote) {
    const auto note = [](const char* slot, const char* stat, double value) {
        return unusualLine(metin2Rules().info(), slot, {stat, value}).value_or(Message()).code;
    };
    EXPECT_EQ(note("weapon", "critical", 10), "");
    EXPECT_EQ(note("weapon", "critical", 11), "unusual_value");
    EXPECT_EQ(note("helmet", "critical", 10), "unusual_bonus");
    EXPECT_EQ(note("weapon", "average_damage", -31), "");
    EXPECT_EQ(note("weapon", "average_damage", 66), "unusual_value");
}

} // namespace
} // namespace yunque::test
