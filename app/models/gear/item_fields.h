// What the parts of the item editor have in common: the selected item, and what its lines are
// worth.
#pragma once

#include "app/document/advisor.h"
#include "app/document/catalogs.h"
#include "app/models/gear/line_fields.h"

namespace yunque {

class ItemFields : public LineFields {
    Q_DECLARE_TR_FUNCTIONS(ItemFields)

public:
    /// With a kind of line after it, the row in which one is added.
    static constexpr const char* addBonusKey = "add/";

    ItemFields(Selection& selection, RowModel& model, const Catalogs& catalogs,
               const Advisor& advisor)
        : LineFields(selection, model), m_catalogs(catalogs), m_advisor(advisor) {}

protected:
    static constexpr const char* linePrefix = "line/";

    /// Both refuse if it has gone: a field may be confirmed after an undo has taken its item away.
    const Item& item() const;
    Item& itemIn(Character& edited) const;
    Lines lines() const;

    /// Null for an item that is in no catalogue.
    const StockItem* originOf(const Item& made) const { return m_catalogs.originOf(made); }

    /// For an edit of the upgrade or the options, which a stock item's figures and name follow.
    void editStock(Character& edited, const std::function<void(Item&)>& edit) const;

    Cell worthHeading() const;

    /// `note` with what the line, or the built-in bonus, is worth to the goal.
    Cell withWorth(Cell note, std::optional<std::size_t> line, const std::string& stat) const;

private:
    const Catalogs& m_catalogs;
    const Advisor& m_advisor;
};

} // namespace yunque
