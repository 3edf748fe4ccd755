#include "app/document/catalogs.h"

#include "app/io/catalog/catalog_file.h"
#include "app/text/language.h"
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

std::shared_ptr<const std::vector<Character>> Catalogs::monsters() const {
    if (m_monsters && m_monstersLanguage == currentLanguageCode()) {
        return m_monsters;
    }

    std::vector<Character> all;
    std::set<std::string> numbers;
    for (const Catalog& catalog : m_imported) {
        append(all, catalog.monsters);
    }
    for (const Character& monster : all) {
        numbers.insert(valueOr(monster.monster, monsterNumber));
    }
    for (const Character& monster : m_document.game().monsters) {
        if (const std::string& number = monster.monster.at(monsterNumber);
            !numbers.contains(number)) {
            all.emplace_back(monster).name =
                m_document.words().name("monster", number).toStdString();
        }
    }
    m_monstersLanguage = currentLanguageCode();
    return m_monsters = std::make_shared<const std::vector<Character>>(std::move(all));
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
    m_monsters.reset();

    m_stock =
        m_imported.empty() ? std::vector<StockItem>() : stockWith(m_document.game(), m_imported);
    Q_EMIT changed();
}

} // namespace yunque
