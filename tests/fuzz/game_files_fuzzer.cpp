// Metin2's and MU's item files, with the file of names after a form feed.
#include "app/io/catalog/catalog_file.h"
#include "app/io/catalog/stored_json.h"
#include "tests/fuzz/fuzz.h"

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
        require(readStoredCatalog(writeStoredCatalog(*catalog)).has_value(),
                "an imported catalogue can be stored");
    }
}

} // namespace yunque::test
