#include "app/document/catalogs.h"

#include "core/model/find.h"
#include "core/sheets/stock_items.h"

#include <set>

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

    m_stock.clear();
    std::set<std::string> numbers;
    for (const Catalog& catalog : m_imported) {
        append(m_stock, catalog.items);
        for (const StockItem& item : catalog.items) {
            numbers.insert(item.id());
        }
    }
    if (!m_imported.empty()) {
        std::ranges::copy_if(m_document.game().stock, std::back_inserter(m_stock),
                             [&](const StockItem& item) { return !numbers.contains(item.id()); });
    }
    Q_EMIT changed();
}

} // namespace yunque
