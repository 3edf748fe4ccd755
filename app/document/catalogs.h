// The items that can be picked by name in the open plan's game: those imported, then the built-in.
#pragma once

#include "app/document/document.h"
#include "app/io/catalog/catalog_store.h"

namespace yunque {

class Catalogs : public QObject {
    Q_OBJECT

public:
    explicit Catalogs(const Document& document);

    /// A built-in item is left out where an imported one has its number.
    const std::vector<StockItem>& stock() const {
        return m_imported.empty() ? m_document.game().stock : m_stock;
    }
    const StockItem* originOf(const Item& item) const;

    /// Those imported, and then those that ship and have another number, in the language that is
    /// on.
    std::shared_ptr<const std::vector<Character>> monsters() const;

    const std::vector<Catalog>& imported() const { return m_imported; }

    /// About the stored catalogues that could not be read.
    const QStringList& errors() const { return m_errors; }

    tl::expected<void, QString> add(const Catalog& catalog);
    tl::expected<void, QString> remove(const Catalog& catalog);

    /// Reads the store anew, which another window may have changed.
    void load();

Q_SIGNALS:
    void changed();

private:
    const Document& m_document;
    CatalogStore m_store;
    std::string m_game;
    std::vector<Catalog> m_imported;
    std::vector<StockItem> m_stock;
    QStringList m_errors;
    mutable std::shared_ptr<const std::vector<Character>> m_monsters;
    mutable QString m_monstersLanguage;
};

} // namespace yunque
