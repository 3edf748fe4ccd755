#include "app/text/item_text.h"

#include "app/text/vocabulary.h"
#include "core/games/rule_set.h"
#include "core/model/find.h"

#include <gtest/gtest.h>

#include <tuple>

namespace yunque::test {
namespace {

bool isFoundBy(const GameInfo& game, const StockItem& stock, const QString& typed) {
    const Glossary words(game);
    const QString keywords = ItemText(game, words).keywords(stock);
    return std::ranges::all_of(wordsIn(typed),
                               [&](const QString& word) { return keywords.contains(' ' + word); });
}

TEST(ItemText, AShortenedNameIsFoundByItsFullWords) {
    for (const auto& [gameId, id, typed] :
         {std::tuple("metin2-paraiso", "16200", "collar lágrima del cielo"),
          {"metin2-paraiso", "17200", "lagrima"},
          {"metin2-paraiso", "14220", "cristal del alma"},
          {"metin2-paraiso", "16220", "cristal del alma"},
          {"metin2-paraiso", "17540", "pendientes esmeralda"},
          {"metin2-paraiso", "2130", "albaricoque divino"},
          {"metin2-paraiso", "3140", "espada electromagnética"},
          {"metin2-paraiso", "5330", "campana fauce"},
          {"metin2-paraiso", "5340", "dragón fantasma"},
          {"metin2-paraiso", "11290", "armadura de acero negro"},
          {"pso2-late", "ray_d_saber", "double saber"}}) {
        const GameInfo& game = ruleSet(gameId).info();
        const StockItem* stock = findBy(game.stock, &StockItem::id, std::string(id));
        ASSERT_NE(stock, nullptr) << id;
        EXPECT_TRUE(isFoundBy(game, *stock, typed)) << typed;
    }
}

TEST(ItemText, AnImportedNameIsFoundByItsOwnFullWordsAlone) {
    const GameInfo& game = ruleSet("metin2-paraiso").info();
    const StockItem imported{.name = "Zap. Piel serp.", .levels = {{"16200", {}}}};
    EXPECT_TRUE(isFoundBy(game, imported, "zapatos serpiente"));
    EXPECT_FALSE(isFoundBy(game, imported, "lagrima"));
}

} // namespace
} // namespace yunque::test
