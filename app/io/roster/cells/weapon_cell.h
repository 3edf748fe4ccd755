// The worn weapon as a cell: "Sword", "Poison Sword +9", or "My blade (Sword)".
#pragma once

#include "app/io/roster/cells/table_context.h"

namespace yunque {

const Item* wornWeapon(const Character& character);
Item* wornWeapon(Character& character);

/// Whether it holds no more than a table can say, so that a table may rewrite its figures.
bool isMadeByTable(const Item& item);

class WeaponCell {
    Q_DECLARE_TR_FUNCTIONS(WeaponCell)

public:
    static QString text(const TableContext& context, const Character& character);

    /// A weapon that the text describes stays on. One that it does not goes back in the bag.
    static CellResult apply(const TableContext& context, Character& character, const QString& text);

    /// Puts on one without a type or figures, if none is worn.
    static Item& ensure(Character& character);

private:
    static void wear(Character& character, const std::string& itemId);
};

} // namespace yunque
