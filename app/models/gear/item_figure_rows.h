// The upper part of the item editor: the item's type, figures and built-in bonuses.
#pragma once

#include "app/models/gear/item_fields.h"

namespace yunque {

class ItemFigureRows : ItemFields {
    Q_DECLARE_TR_FUNCTIONS(ItemFigureRows)

public:
    explicit ItemFigureRows(const ItemFields& fields) : ItemFields(fields) {}

    std::vector<Row> rows() const;

private:
    std::vector<Row> ownRows() const;
    Row sharedRow(const QString& sets) const;
    Row upgradeRow() const;
    Row setRow() const;
    std::optional<Row> restOfSetRow() const;
    Row figureRow(const FigureInfo& figure) const;
    Cell figureNote(const FigureInfo& figure) const;
    Row builtInSection() const;
};

} // namespace yunque
