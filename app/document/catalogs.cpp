#include "app/document/catalogs.h"

#include "app/io/catalog/catalog_file.h"
#include "core/sheets/stock_items.h"

namespace yunque {

Catalogs::Catalogs(const Document& document) : m_document(document) {
    connect(&document, &Document::wasReset, this, [this] {
        if (m_game != m_document.game().folder) {
            load();
        }
    });
    load();
}

const StockItem* Catalogs::originOf(const Item& item) const {
    return findStock(stock(), item);
}

tl::expected<void, QString> Catalogs::add(const Catalog& catalog) {
    return m_store.save(catalog).map([this] { load(); });
}

tl::expected<void, QString> Catalogs::remove(const Catalog& catalog) {
    return m_store.remove(catalog).map([this] { load(); });
}

void Catalogs::load() {
    m_game = m_document.game().folder;
    CatalogStore::Loaded loaded = m_store.load(m_game);
    m_imported = std::move(loaded.catalogs);
    m_errors = loaded.errors;

    m_stock =
        m_imported.empty() ? std::vector<StockItem>() : stockWith(m_document.game(), m_imported);
    Q_EMIT changed();
}

} // namespace yunque
