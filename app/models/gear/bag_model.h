// The items that the character owns and is not wearing, slot by slot.
#pragma once

#include "app/models/gear/gear_model.h"

namespace yunque {

/// An item's row has the item's id as its key.
class BagModel : public GearModel {
    Q_OBJECT

public:
    using GearModel::GearModel;

    /// In a full slot, it takes off the last one there.
    bool putOn(const std::string& itemId) const;
    Action takingOff(const std::string& itemId) const;

protected:
    std::vector<Row> rows() override;

private:
    Row bagRow(const Item& item) const;
    Row createRow();
};

} // namespace yunque
