// The worn weapon as a cell: "Sword", "Poison Sword +9", or "My blade (Sword)".
#pragma once

#include "app/io/roster/cells/table_context.h"
#include "core/sheets/item_figures.h"

namespace yunque {

class WeaponCell {
    Q_DECLARE_TR_FUNCTIONS(WeaponCell)

public:
    static QString text(const TableContext& context, const Character& character);
    /// Whether `apply` would take it.
    static bool isKnown(const TableContext& context, const Character& character,
                        const QString& cell);
    /// The cell of a weapon that the catalogue lacks.
    static QString named(const TableContext& context, const QString& name, const std::string& type);

    /// A weapon that the text describes stays on. One that it does not goes back in the bag.
    static CellResult apply(const TableContext& context, Character& character, const QString& cell);

    /// Makes its tooltip show that range. If none is worn, it puts on one without a type.
    static void applyRange(const TableContext& context, Character& character,
                           const FigureInfo& figure, std::optional<ShownFigure> range);

private:
    static void wear(Character& character, const std::string& itemId);
};

} // namespace yunque
