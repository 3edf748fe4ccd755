// Every item that the character owns, slot by slot, with a tick on those in the current set.
#pragma once

#include "app/models/gear/gear_model.h"

namespace yunque {

/// An item's row has the item's id as its key.
class BagModel : public GearModel {
    Q_OBJECT

public:
    enum Column { Worn, Name, Note };

    using GearModel::GearModel;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row bagRow(const Item& item) const;
    Row createRow();

    /// Wearing an item in a full slot takes off the last one there.
    bool setWorn(const std::string& itemId, bool worn) const;
};

} // namespace yunque
