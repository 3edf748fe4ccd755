// The base of the two lists of items, with the edits that change what a character owns and wears.
#pragma once

#include "app/models/plan_model.h"

namespace yunque {

class GearModel : public PlanModel {
    Q_OBJECT

public:
    using PlanModel::PlanModel;

    /// Puts a new item in the bag and selects it. With `replacedId`, even empty, it is also worn.
    /// Without a name it is called after its kind.
    bool createItem(Item item, const std::optional<std::string>& replacedId = {});

    /// The types that this class can use in a slot, or one empty type if the slot has none.
    std::vector<std::string> typesFor(const SlotInfo& slot) const;

    /// What a new item is called.
    QString kindName(const std::string& slot, const std::string& type) const;

    // These act on the selected item.
    void renameItem(const QString& name);
    void duplicateItem();
    void deleteItem();

    // These act on the worn set.
    void addSet(const QString& name, bool copyWorn);
    void renameSet(const QString& name);
    void deleteSet();

Q_SIGNALS:
    void itemCreated();

protected:
    /// Makes a first set if there is none.
    void wear(Character& edited, const std::string& slot, const std::string& replacedId,
              const std::string& itemId) const;

    /// The item's own flags and, if it is worn, those on the totals that it adds to.
    Cell itemFlagCell(const Item& item, bool worn) const;

    /// Selects the item when the row is chosen.
    Row itemRow(const QString& key, const Item& item, std::vector<Cell> cells) const;

    /// "Critical 10 %, Strength 12".
    QString summaryOf(const Item& item) const;
};

} // namespace yunque
