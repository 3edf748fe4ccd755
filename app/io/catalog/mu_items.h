// MU items from the figures that Item.txt and ItemList.xml have in common.
#pragma once

#include "app/io/catalog/reading.h"

namespace yunque::importing {

// The groups that the files sort items into.
inline constexpr int bowGroup = 4;
inline constexpr int shieldGroup = 6;
inline constexpr int helmGroup = 7;
inline constexpr int wingGroup = 12;
inline constexpr int petGroup = 13;
inline constexpr int lastGroup = 15;

inline constexpr int notWorn = -1;

struct MuRow {
    qint64 line = 0;
    int group = 0;
    int index = 0;
    int slot = notWorn;
    QString name;
    bool twoHanded = false;
    int dropLevel = 0;
    int damageMin = 0;
    int damageMax = 0;
    int magicPower = 0;
    std::optional<int> defense;
    int defenseRate = 0;

    /// Whether each class wears it, from the Wizard to the Fighter, as far as the file goes.
    std::vector<bool> wearers;
};

class MuItems {
public:
    explicit MuItems(const GameInfo& game);

    void add(const MuRow& row);
    Catalog finish();

private:
    void makeWingsOrPet(StockItem& item, const std::string& id, const MuRow& row);
    std::string setOf(int index) const;

    std::map<std::string, const StockItem*> m_builtIn;
    Catalog m_catalog;
    Omissions m_omissions;
    QStringList m_withoutPercents;
};

} // namespace yunque::importing
