// Typing what the game shows gives what the formulas need.
#include "core/edits/shown_totals.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/make_sheet.h"
#include "tests/support/plans.h"

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

const GameInfo& game() {
    return metin2Rules().info();
}

void type(Character& character, const char* stat, std::optional<double> value) {
    typeShownTotal(metin2Rules(), character, game().indexOf(stat), value);
}

double total(const Character& character, const char* stat) {
    return totalOf(makeSheet(metin2Rules(), character), stat);
}

void type(Item& item, const char* figure, double low, double high) {
    typeFigure(game(), item, *findBy(figuresOf(game(), item.slot), &FigureInfo::id, figure),
               ShownFigure{low, high});
}

TEST(ShownTotals, DefenceLosesTheVitalityThatTheWindowOvercountsInEitherOrder) {
    Character first = characterOf("{}");
    type(first, "vit", 90);
    type(first, "total_defense", 520);
    type(first, "max_hp", 21500);

    Character second = characterOf("{}");
    type(second, "max_hp", 21500);
    type(second, "total_defense", 520);
    type(second, "vit", 90);

    for (const Character& character : {first, second}) {
        EXPECT_EQ(total(character, "total_defense"), 502);
        EXPECT_EQ(total(character, "max_hp"), 21500);
        EXPECT_EQ(shownTotals(metin2Rules(), character)[game().indexOf("total_defense")], 520);
    }
}

TEST(ShownTotals, GearIsNotCountedTwiceAndStillCountsWhenItChanges) {
    Character character = characterOf("{" + wielding("sword", R"({"str": 12, "hp": 2000})") + "}");
    type(character, "str", 102);
    type(character, "max_hp", 15000);
    EXPECT_EQ(character.stats.at("str"), 90);

    character.gearSets[0].items.clear();
    EXPECT_EQ(total(character, "max_hp"), 13000);
}

TEST(ShownTotals, BuffsComeOnTopOfWhatIsTyped) {
    Character character = characterOf(R"({"buffs": [{"id": "strong_body", "level": "P"}]})");
    type(character, "total_defense", 400);
    EXPECT_EQ(total(character, "total_defense"), 400 + 250);
}

TEST(ShownTotals, ClearingTakesBackWhatWasTyped) {
    Character character = characterOf("{}");
    type(character, "max_hp", 9000);
    type(character, "max_hp", std::nullopt);
    EXPECT_EQ(character, characterOf("{}"));
}

TEST(ItemFigures, AStockWeaponsTooltipIsSplitIntoRangeAndUpgrade) {
    Item sword{.slot = "weapon", .type = "sword"};
    type(sword, "magic_range", 132, 158);
    type(sword, "weapon_range", 127, 143);

    const StatValues fullMoon{{"weapon_min", 57},
                              {"weapon_max", 73},
                              {"magic_min", 62},
                              {"magic_max", 88},
                              {"weapon_upgrade", 70}};
    EXPECT_EQ(sword.stats, fullMoon);
}

TEST(ItemFigures, AnUnknownWeaponAsksForItsUpgrade) {
    Item sword{.slot = "weapon", .type = "sword"};
    type(sword, "weapon_range", 237, 277);
    type(sword, "weapon_range", 180, 221);
    EXPECT_TRUE(lacksUpgrade(game(), sword));

    type(sword, "weapon_upgrade", 30, 30);
    EXPECT_FALSE(lacksUpgrade(game(), sword));
    EXPECT_EQ(sword.stats,
              (StatValues{{"weapon_min", 150}, {"weapon_max", 191}, {"weapon_upgrade", 30}}));
}

TEST(ItemFigures, RefusesWhatNoTooltipCouldShow) {
    Item sword{.slot = "weapon", .type = "sword", .stats = {{"weapon_upgrade", 50}}};
    EXPECT_EQ(refusalOf([&] { type(sword, "weapon_range", 200, 100); }), "range_upside_down");
    EXPECT_EQ(refusalOf([&] { type(sword, "weapon_range", 40, 101); }), "figure_below_upgrade");
}

TEST(ItemFigures, ArmourShowsItsUpgradeTwice) {
    Item armour{.slot = "body", .stats = {{"armor", 90}, {"armor_upgrade", 27}}};
    EXPECT_EQ(shownFigure(armour, figuresOf(game(), "body")[0])->low, 144);
    type(armour, "armor", 20, 20);
    EXPECT_EQ(armour.stats, (StatValues{{"armor", 20}}));
}

TEST(ItemFigures, OresAddTheGreaterOfTheirNumberAndAShareOfEachBuiltInBonus) {
    const LineKind& ores = *findBy(game().lineKinds, &LineKind::id, "ore");
    Item earrings{.slot = "earrings", .stats = {{"hp", 1650}, {"str", 5}}};
    setBoostCount(game(), earrings, ores, 3);
    EXPECT_EQ(earrings.bonuses,
              (std::vector<Line>{{"hp", 660, "ore", {}, 3}, {"str", 3, "ore", {}, 3}}));

    setBuiltInBonus(game(), earrings, "str", 12);
    EXPECT_EQ(earrings.bonuses[1].value, 4);
}

} // namespace
} // namespace yunque::test
