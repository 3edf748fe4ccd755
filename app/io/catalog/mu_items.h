// MU items from the figures that Item.txt and ItemList.xml have in common.
#pragma once

#include "app/io/catalog/mu_columns.h"
#include "app/io/catalog/reading.h"

namespace yunque::importing {

class MuItems {
public:
    explicit MuItems(const GameInfo& game);

    /// Both throw BadFile.
    void add(const MuRow& row);
    Catalog finish();

    void addUnworn() { m_skipped.notGear(); }

private:
    std::string slotOf(const MuRow& row, const std::string& id) const;
    StatValues baseFigures(const MuRow& row);
    void makeWingsOrPet(StockItem& item, const std::string& id, const MuRow& row);
    std::string setOf(int index) const;

    std::map<std::string, const StockItem*> m_builtIn;
    Catalog m_catalog;
    SkippedRows m_skipped;
    QStringList m_withoutPercents;
    std::map<MuColumn, bool> m_found; ///< of each column that some row needed, whether any had it
};

} // namespace yunque::importing
