#include "app/io/catalog/catalog_store.h"

#include "app/io/catalog/stored_json.h"
#include "app/io/files.h"
#include "app/text/strings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace yunque {

CatalogStore::Loaded CatalogStore::load(const std::string& game) const {
    Loaded loaded;
    const QDir folder(folderOf(game));
    for (const QString& file : folder.entryList({"*.json"}, QDir::Files)) {
        const QString path = folder.filePath(file);
        auto catalog = Files::read(path).and_then(readStoredCatalog);
        if (catalog && catalog->game != game) {
            catalog = tl::unexpected(tr("It is of another game."));
        }
        if (catalog) {
            loaded.catalogs.push_back(std::move(*catalog));
        } else {
            loaded.errors << tr("Cannot open the catalogue %1. %2")
                                 .arg(QDir::toNativeSeparators(path), catalog.error());
        }
    }
    std::ranges::sort(loaded.catalogs, {}, [](const Catalog& one) { return folded(one.name); });
    return loaded;
}

tl::expected<void, QString> CatalogStore::save(const Catalog& catalog) const {
    const QString folder = folderOf(catalog.game);
    if (!QDir().mkpath(folder)) {
        return tl::unexpected(
            tr("Cannot make the folder %1.").arg(QDir::toNativeSeparators(folder)));
    }
    return Files::write(writeStoredCatalog(catalog), pathOf(catalog));
}

tl::expected<void, QString> CatalogStore::remove(const Catalog& catalog) const {
    QFile file(pathOf(catalog));
    if (file.remove()) {
        return {};
    }
    return tl::unexpected(
        tr("Cannot remove the catalogue “%1”. %2").arg(catalog.name, file.errorString()));
}

QString CatalogStore::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/catalogs";
}

QString CatalogStore::folderOf(const std::string& game) const {
    return QDir(m_folder).filePath(qs(game));
}

/// A hash is a valid file name on every system, whatever the name's length, case or characters.
QString CatalogStore::pathOf(const Catalog& catalog) const {
    const QByteArray hash =
        QCryptographicHash::hash(catalog.name.toUtf8(), QCryptographicHash::Sha256);
    return folderOf(catalog.game) + '/' + QString::fromLatin1(hash.first(8).toHex()) + ".json";
}

} // namespace yunque
