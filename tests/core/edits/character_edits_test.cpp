#include "core/edits/character_edits.h"

#include "core/edits/gear_edits.h"
#include "core/edits/outfit.h"
#include "core/edits/shown_totals.h"
#include "core/sheets/passives.h"
#include "core/sheets/stock_items.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

TEST(CharacterEdits, ANewClassDropsWhatWentWithTheOldOne) {
    Character character{.name = "A",
                        .classId = "warrior",
                        .level = 90,
                        .branch = "body",
                        .usualAttack = "dash",
                        .rotation = {{"dash"}},
                        .buffs = {{"aura_of_the_sword", "P"}, {"blessing", "P", StatValues()}}};
    changeClass(metin2Rules(), character, "sura");

    EXPECT_EQ(character, (Character{.name = "A",
                                    .classId = "sura",
                                    .level = 90,
                                    .buffs = {{"blessing", "P", StatValues()}}}));
}

TEST(CharacterEdits, ARivalKeepsTheTotalsThatWereReadOffTheGame) {
    const StatIndex hp = metin2Rules().info().indexOf(maxHpStat);
    Character rival{.name = "A", .classId = "warrior", .level = 90, .rival = true};
    typeShownTotal(metin2Rules(), rival, hp, 20000);
    changeLevel(metin2Rules(), rival, 99);
    changeClass(metin2Rules(), rival, "ninja");

    EXPECT_EQ(shownTotals(metin2Rules(), rival)[hp], 20000);
}

TEST(CharacterEdits, ASkillComesAndGoesWithTheOneThatItBuildsOn) {
    const GameInfo& game = ruleSet("pso2-early").info();
    const auto later = std::ranges::find_if(
        game.passives, [](const PassiveInfo& one) { return !one.needs.empty(); });
    ASSERT_NE(later, game.passives.end());

    Character character;
    setPassive(game, character, *later, true);
    EXPECT_THAT(character.skills,
                testing::UnorderedElementsAre(testing::Key(later->id), testing::Key(later->needs)));
    setPassive(game, character, *findBy(game.passives, &PassiveInfo::id, later->needs), false);
    EXPECT_THAT(character.skills, testing::IsEmpty());
}

TEST(CharacterEdits, AnOutfitReplacesTheLastAndUsesPiecesInTheBagAgain) {
    const GameInfo& game = ruleSet("mu-jewel").info();
    Character knight{
        .name = "A", .classId = game.classes.front().id, .gearSets = {{.name = "Set"}}};
    const auto wear = [&](const char* outfit) {
        wearOutfit(game, knight, outfit, [](const StockItem& stock) { return makeItem(stock); });
        return knight.gearSets.front().items;
    };
    const std::vector<SetEntry> dragon = wear("dragon");
    ASSERT_EQ(dragon.size(), 5U);
    EXPECT_EQ(wear("leather").size(), 5U);
    EXPECT_EQ(wear("dragon"), dragon);
    EXPECT_EQ(knight.items.size(), 10U);
}

} // namespace
} // namespace yunque::test
