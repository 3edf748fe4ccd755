#include "app/cli/game_options.h"

#include "app/io/catalog/catalog_file.h"
#include "app/text/glossary.h"

namespace yunque {

tl::expected<const GameInfo*, QString> gameNamed(const QString& ruleSetId) {
    return attempt([&] { return &ruleSet(ruleSetId.toStdString()).info(); })
        .map_error([](const Problem& problem) { return Glossary().text(problem.message); });
}

tl::expected<std::vector<StockItem>, QString>
chosenStock(const GameInfo& game, const Arguments& arguments, Console& console) {
    if (!arguments.catalog) {
        return game.stock;
    }
    return CatalogFile::read(game, *arguments.catalog, arguments.names, arguments.encoding)
        .map([&](const Catalog& catalog) {
            console.warn(catalog.warnings);
            return stockWith(game, {&catalog, 1});
        });
}

} // namespace yunque
