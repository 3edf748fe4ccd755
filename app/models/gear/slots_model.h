// What is worn in each slot of the current gear set.
#pragma once

#include "app/models/gear/gear_model.h"

namespace yunque {

/// A row's key is its slot's id and its place in that slot: "ring/1".
class SlotsModel : public GearModel {
    Q_OBJECT

public:
    enum Column { Slot, Worn, Note, Change };

    using GearModel::GearModel;

    /// The key of the first empty place from the selected item's slot on, though the first slot
    /// comes before any. Empty if all are filled.
    QString nextEmptySlot() const;

    // These act on the worn set.
    void addSet(const QString& name, bool copyWorn);
    void renameSet(const QString& name);
    void deleteSet();

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row slotRow(const std::string& slot, std::size_t place, const Item* item);
    std::vector<Choice> choicesFor(const std::string& slot, const std::string& wornId) const;
    bool choose(const std::string& slot, const std::string& wornId, const QString& choice);

    std::vector<Choice> outfitChoices() const;

    /// Pieces that are already in the bag are used again, with their options.
    bool wearOutfit(const std::string& outfit);
};

} // namespace yunque
