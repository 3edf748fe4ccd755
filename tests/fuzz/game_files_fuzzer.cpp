// Metin2's and MU's item files and Metin2's monsters, with the file of names after a form feed.
#include "app/io/catalog/catalog_file.h"
#include "app/io/catalog/stored_json.h"
#include "tests/fuzz/fuzz.h"

#include "core/sheets/plan_limits.h"
#include <QTemporaryFile>

namespace yunque::test {

namespace {

/// Empty for no bytes.
QString pathOf(QTemporaryFile& file, const QByteArray& bytes) {
    require(file.open() && file.write(bytes) == bytes.size() && file.flush(), "there is room");
    return bytes.isEmpty() ? QString() : file.fileName();
}

} // namespace

void fuzz(const RuleSet& rules, const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split('\f');
    QTemporaryFile items;
    QTemporaryFile names;
    const auto catalog = CatalogFile::read(rules.info(), pathOf(items, parts.value(0)),
                                           pathOf(names, parts.value(1)));
    if (catalog) {
        CatalogFile::json(*catalog);
        for (const Character& monster : catalog->monsters) {
            require(attempt([&] { checkLimits(monster, {}); }).has_value() ||
                        monster.name.size() > longestPlanName,
                    "an imported monster fits in a plan");
        }
        require(readStoredCatalog(writeStoredCatalog(*catalog)).has_value(),
                "an imported catalogue can be stored");
    }
}

} // namespace yunque::test
