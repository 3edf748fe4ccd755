#include "app/cli/monsters.h"

#include "app/io/catalog/catalog_file.h"
#include "app/io/files.h"
#include "app/text/glossary.h"
#include "core/analysis/farming.h"
#include "core/games/server_rules.h"

namespace yunque {

tl::expected<void, QString> summonMonsters(Plan& plan, Arguments& arguments, Console& console) {
    const GameInfo& game = rulesOf(plan).info();
    std::vector<Character> known;
    if (!arguments.monsters.isEmpty()) {
        auto catalog =
            CatalogFile::read(game, arguments.monsters, arguments.names, arguments.encoding);
        if (!catalog || catalog->monsters.empty()) {
            return tl::unexpected(catalog ? CatalogFile::tr("%1 holds items, not monsters.")
                                                .arg(Files::shown(arguments.monsters))
                                          : catalog.error());
        }
        console.warn(catalog->warnings);
        known = std::move(catalog->monsters);
    }

    return attempt([&] {
               summon(plan, arguments.sweep.matchup.attacker, known);
               summon(plan, arguments.sweep.matchup.target, known);
               for (std::string& rival : arguments.search.otherRivals) {
                   summon(plan, rival, known);
               }
           })
        .map_error([&](const Problem& problem) { return Glossary(game).text(problem); });
}

} // namespace yunque
