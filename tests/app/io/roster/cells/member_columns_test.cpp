#include "app/io/roster/cells/heading_index.h"
#include "tests/app/io/full_build.h"
#include "tests/app/io/roster/guild_support.h"
#include "tests/app/text/speaking.h"

namespace yunque::test {
namespace {

MemberColumns columnsOf(const std::string& game) {
    const RuleSet& rules = ruleSet(game);
    return {rules, Glossary(rules.info()), rules.info().stock};
}

Character armed() {
    return characterOf('{' + wielding("sword", R"({"weapon_max": 90, "critical": 10})") + '}');
}

TEST(MemberColumns, EveryHeadingInEveryLanguageMeansItsOwnColumn) {
    for (const QString& language : languageCodes()) {
        const Speaking speaking(language);
        for (const std::string& game : ruleSetIds()) {
            const MemberColumns columns = columnsOf(game);
            const HeadingIndex index(columns.context());
            for (const MemberColumn& column : columns.all()) {
                EXPECT_EQ(index.find(column.heading).join(' '), column.id);
                EXPECT_EQ(index.find(column.heading.toUpper()).join(' '), column.id);
            }
        }
    }
}

TEST(MemberColumns, TypingWhatARowShowsChangesNothing) {
    for (const std::string& game : ruleSetIds()) {
        std::mt19937 random(7);
        const Character before = fullBuild(ruleSet(game).info(), random);
        const MemberColumns columns = columnsOf(game);
        for (const MemberColumn& column : columns.all()) {
            Character after = before;
            const GridCell shown = columns.cells(before, {column.id}).front();
            EXPECT_TRUE(columns.apply(after, {{column.id, {shown.text}}}) && after == before)
                << column.id.toStdString();
        }
    }
}

TEST(MemberColumns, ATotalCountsTheGearOnceAndLetsItGoOnCounting) {
    Character character = armed();
    ASSERT_TRUE(columnsOf(metin2).apply(character, {{"stat/critical", {"25"}}}));
    EXPECT_EQ(character.items, armed().items);
    EXPECT_EQ(totalOf({metin2, "", {character}}, 0, "critical"), 25);

    character.gearSets[0].items.clear();
    EXPECT_EQ(totalOf({metin2, "", {character}}, 0, "critical"), 15);
}

TEST(MemberColumns, AMultiplierIsMetByMultiplying) {
    Plan plan = planOf(pso2Json(R"({"bonuses": [{"stat": "multiplier", "value": 110}]})"));
    ASSERT_TRUE(columnsOf(plan.ruleSet).apply(plan.characters[0], {{"stat/multiplier", {"x1.3"}}}));
    EXPECT_NEAR(totalOf(plan, 0, "multiplier"), 130, 1e-10);
}

TEST(MemberColumns, AnotherWeaponSendsTheOldOneToTheBag) {
    Character character = armed();
    const MemberColumns columns = columnsOf(metin2);
    ASSERT_TRUE(columns.apply(character, {{"weapon", {"espada envenenada+9"}}}));
    EXPECT_EQ(character.items.size(), 2U);
    EXPECT_EQ(columns.cells(character, {"range/weapon_range"}).front().text, "237-277");
}

TEST(MemberColumns, OneBadCellLeavesTheMemberAsItWas) {
    Character character = armed();
    EXPECT_FALSE(columnsOf(metin2).apply(character, {{"level", {"5"}}, {"buffs", {"Haste P"}}}));
    EXPECT_EQ(character, armed());
}

TEST(MemberColumns, AnEmptyCellClears) {
    Character character = characterOf(R"({"team": "Ours", "stats": {"dex": 5}})");
    ASSERT_TRUE(columnsOf(metin2).apply(character, {{"team", {}}, {"stat/dex", {}}}));
    EXPECT_EQ(character, characterOf("{}"));
}

} // namespace
} // namespace yunque::test
