// Imported catalogues, kept on disk from one run to the next. See docs/catalogs.md.
#pragma once

#include "app/io/catalog/catalog_file.h"

namespace yunque {

class CatalogStore {
    Q_DECLARE_TR_FUNCTIONS(CatalogStore)

public:
    struct Loaded {
        std::vector<Catalog> catalogs; ///< by name
        QStringList errors;            ///< a sentence for each file that was left out
    };

    explicit CatalogStore(QString folder = usualFolder()) : m_folder(std::move(folder)) {}

    /// `game` is a GameInfo::folder.
    Loaded load(const std::string& game) const;

    /// Replaces the one of the same game and name, whole or not at all.
    tl::expected<void, QString> save(const Catalog& catalog) const;

    tl::expected<void, QString> remove(const Catalog& catalog) const;

private:
    static QString usualFolder();

    QString folderOf(const std::string& game) const;
    QString pathOf(const Catalog& catalog) const;

    QString m_folder;
};

} // namespace yunque
