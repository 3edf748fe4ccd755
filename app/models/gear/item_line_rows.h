// The lower part of the item editor: a section for each kind of line.
#pragma once

#include "app/models/gear/item_option_rows.h"

namespace yunque {

class ItemLineRows : ItemFields {
    Q_DECLARE_TR_FUNCTIONS(ItemLineRows)

public:
    explicit ItemLineRows(const ItemFields& fields) : ItemFields(fields) {}

    /// Nothing for a kind that this item neither has nor takes.
    std::optional<Row> kindSection(const LineKind& kind) const;

private:
    Row bonusRow(std::size_t index) const;
    Row boostRow(const LineKind& kind) const;
    Row addLineRow(const LineKind& kind) const;

    std::vector<Choice> lineChoices(const LineKind& kind, const Choose& choose) const;

    /// With the top value that the game rolls, if it has one.
    Line newLine(const LineKind& kind, const std::string& stat) const;

    ItemOptionRows m_options{*this};
};

} // namespace yunque
