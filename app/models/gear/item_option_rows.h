// The rows of the item editor for options with a name: stones, affixes, excellent options.
#pragma once

#include "app/models/gear/item_fields.h"

namespace yunque {

class ItemOptionRows : ItemFields {
    Q_DECLARE_TR_FUNCTIONS(ItemOptionRows)

public:
    explicit ItemOptionRows(const ItemFields& fields) : ItemFields(fields) {}

    std::vector<Row> tickRows(const LineKind& kind) const;
    Row optionRow(const LineKind& kind, const HeldOption& held) const;
    Row addOptionRow(const LineKind& kind) const;

private:
    Cell gradeField(const LineKind& kind, const HeldOption& held) const;
    Cell optionNote(const LineKind& kind, const HeldOption& held) const;
    bool addOption(const LineKind& kind, const LineOption& option, int grade) const;
    std::vector<Choice> optionChoices(const LineKind& kind) const;
    std::vector<Line> linesIn(const HeldOption& held) const;
};

} // namespace yunque
