// The items that ship with each game.
#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/stock_items.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

#include <set>
#include <stdexcept>

namespace yunque::test {
namespace {

using testing::ElementsAre;

const StockItem& stockOf(const char* ruleSetId, const std::string& id) {
    const StockItem* stock = findBy(ruleSet(ruleSetId).info().stock, &StockItem::id, id);
    return stock != nullptr ? *stock : throw std::out_of_range(id);
}

TEST(Stock, AMetin2WeaponHasTheGamesNumberAndFiguresAtEachLevel) {
    const StockItem& fullMoon = stockOf("metin2-paraiso", "290");
    const Item sword = makeItem(fullMoon, 9);
    EXPECT_EQ(sword.catalogId, "299");
    EXPECT_EQ(sword.type, "sword");
    EXPECT_EQ(sword.stats, (StatValues{{"weapon_min", 57},
                                       {"weapon_max", 73},
                                       {"magic_min", 62},
                                       {"magic_max", 88},
                                       {"weapon_upgrade", 70},
                                       {"attack_speed", 15}}));
    EXPECT_THAT(fullMoon.classes, ElementsAre("warrior", "ninja", "sura"));
}

TEST(Stock, AMetin2WeaponAtPlusZeroDoesNotAskForItsUpgrade) {
    EXPECT_FALSE(lacksUpgrade(metin2Rules().info(), makeItem(stockOf("metin2-paraiso", "290"))));
}

TEST(Stock, AMetin2ArmourHasItsBuiltInBonuses) {
    EXPECT_EQ(makeItem(stockOf("metin2-paraiso", "11290"), 9).stats,
              (StatValues{
                  {"armor", 90}, {"armor_upgrade", 27}, {"move_speed", -6}, {"resist_magic", 20}}));
}

TEST(Stock, Metin2ItemsGoUpToPlusNineButForArrows) {
    for (const StockItem& stock : metin2Rules().info().stock) {
        EXPECT_EQ(stock.levels.size(), stock.slot == "arrow" ? 1U : 10U) << stock.id();
    }
}

TEST(Stock, APso2SubUnitFitsEveryUnitSlot) {
    const Item unit = makeItem(stockOf("pso2-late", "sub_unit"));
    EXPECT_EQ(unit.slot, "rear");
    EXPECT_THAT(unit.fits, ElementsAre("arm", "leg"));
}

TEST(Stock, APso2RedWeaponSaysSoAndHasNoLevels) {
    const Item sword = makeItem(stockOf("pso2-early", "red_sword"));
    EXPECT_EQ(sword.stats, (StatValues{{"weapon_s_atk", 784}, {"rarity", 7}, {"red", 1}}));
    EXPECT_FALSE(sword.upgrade);
}

TEST(Stock, EveryItemHasItsOwnIdAndOnlyWhatItsGameKnows) {
    for (const std::string& id : ruleSetIds()) {
        const GameInfo& game = ruleSet(id).info();
        std::set<std::string> ids;
        for (const StockItem& stock : game.stock) {
            EXPECT_TRUE(ids.insert(stock.id()).second) << stock.id();
            const SlotInfo* slot = findBy(game.slots, &SlotInfo::id, stock.slot);
            ASSERT_NE(slot, nullptr) << stock.id();
            EXPECT_TRUE(stock.type.empty() || contains(slot->types, stock.type)) << stock.id();
            for (const auto& [stat, value] : stock.levels.back().stats) {
                EXPECT_TRUE(game.findStat(stat)) << stat;
            }
        }
    }
}

} // namespace
} // namespace yunque::test
