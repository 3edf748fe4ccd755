#include "app/io/tooltip/tooltip.h"
#include "app/text/item_text.h"
#include "app/text/language.h"
#include "app/text/strings.h"
#include "core/games/rule_set.h"
#include "core/model/plan_json.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/stock_items.h"
#include "tests/support/plans.h"
#include "tests/support/property.h"
#include "tests/support/qt_printers.h"

namespace yunque {
namespace {

using test::anyBetween;

template <class List>
const auto& anyOf(const List& list) {
    return list[static_cast<std::size_t>(anyBetween(0, static_cast<int>(list.size()) - 1))];
}

bool oneIn(int cases) {
    return anyBetween(1, cases) == 1;
}

Item anyBareItem(const GameInfo& game, const Glossary& words) {
    if (oneIn(3)) {
        const SlotInfo& slot = anyOf(game.slots);
        return {.slot = slot.id, .type = slot.types.empty() ? "" : anyOf(slot.types)};
    }
    const StockItem& stock = anyOf(game.stock);
    Item item = makeItem(stock, anyBetween(0, static_cast<int>(stock.levels.size()) - 1));
    item.name = ItemText(game, words).name(stock, item.upgrade).toStdString();
    return item;
}

void addAnyOption(const GameInfo& game, Item& item) {
    const LineKind& kind = anyOf(game.lineKinds);
    if (!kind.boosts.empty()) {
        setBoostCount(game, item, kind, anyBetween(1, 3));
    } else if (kind.options.empty() || oneIn(8)) {
        const StatInfo& stat = anyOf(game.stats);
        if (stat.role != StatRole::Figure) {
            const double fraction = stat.unit == Unit::Multiplier ? 0.275 : 0;
            item.bonuses.push_back({stat.id, anyBetween(0, 2500) + fraction});
        }
    } else {
        const LineOption& option = anyOf(kind.options);
        const int grade = anyBetween(option.firstGrade, option.lastGrade());
        for (const Line& line : linesOf(kind, option, grade, item)) {
            item.bonuses.push_back(line);
        }
    }
}

Item anyItem(const GameInfo& game, const Glossary& words) {
    const std::vector<std::string> names{
        "", "Tizona", "Crítico +10", " dos\nlíneas ", "\"Slot: Weapon\"", "ギルド +3", "Kris +1",
    };
    Item item = anyBareItem(game, words);
    if (oneIn(3)) {
        item.name = anyOf(names);
    }
    for (const FigureInfo& figure : figuresOf(game, item.slot)) {
        if (oneIn(4)) {
            item.stats[figure.upTo.empty() ? figure.stat : figure.upTo] += anyBetween(0, 1500);
        }
    }
    for (int count = anyBetween(0, 7); count > 0; --count) {
        addAnyOption(game, item);
    }
    if (oneIn(6)) {
        item.stats["APPLY_ZODIAC = {1}"] = 2.5;
        item.bonuses.push_back({"sungma", -7, "relic", "x", 2, "de \"Brasa\"", R"({"a":[1]})"});
        item.otherKeys = R"({"note":"mía"})";
    }
    return item;
}

TEST(CopiedItem, PastesBackTheSameInEitherLanguage) {
    Language language;
    for (const std::string& id : ruleSetIds()) {
        const GameInfo& game = ruleSet(id).info();
        const Glossary readersWords(game);
        const Tooltip reader(game, readersWords, {});
        for (const QString& code : languageCodes()) {
            language.use(code);
            const Glossary words(game);
            const Tooltip writer(game, words, {});
            test::expectProperty(60, [&] {
                const Item item = anyItem(game, words);
                const QString text = writer.write(item);
                RC_LOG() << text.toStdString();
                const PastedItem pasted = reader.read(text).value();
                RC_ASSERT(writeItemJson(pasted.item) == writeItemJson(item));
                RC_ASSERT(pasted.unread().isEmpty());
            });
        }
    }
    language.use("en");
}

TEST(CopiedItem, OfTheStockReadsLikeItsTooltip) {
    Language language;
    language.use("es");
    const GameInfo& game = test::metin2Rules().info();
    const Glossary words(game);
    const Tooltip tooltip(game, words, {});
    const Item item = tooltip.read("espada luna llena +9, 41 media, piedra ninja +4").value().item;

    EXPECT_EQ(tooltip.write(item).replace(QChar::Nbsp, ' '), "Espada Luna Llena +9\n"
                                                             "Valor de ataque: 127 - 143\n"
                                                             "Ataque mágico: 132 - 158\n"
                                                             "Velocidad de ataque +15 %\n"
                                                             "Daño medio +41 %\n"
                                                             "Piedra contra Ninjas +4\n");
    language.use("en");
}

TEST(StockItems, AreFoundByTheirNameInEitherLanguage) {
    Language language;
    for (const std::string& id : ruleSetIds()) {
        const GameInfo& game = ruleSet(id).info();
        for (const QString& code : languageCodes()) {
            language.use(code);
            const Glossary words(game);
            const ItemText text(game, words);
            const Tooltip tooltip(game, words, {});
            for (const StockItem& stock : game.stock) {
                const QString name = text.name(stock, makeItem(stock).upgrade);
                const auto pasted = tooltip.read(folded(name));
                EXPECT_EQ(pasted ? pasted->item.catalogId : "", stock.id()) << name.toStdString();
            }
        }
    }
    language.use("en");
}

} // namespace
} // namespace yunque
