// What is worn in each slot of the current gear set.
#pragma once

#include "app/models/gear/gear_model.h"

namespace yunque {

/// A row's key is its slot's id and its place in that slot: "ring/1".
class SlotsModel : public GearModel {
    Q_OBJECT

public:
    using GearModel::GearModel;

    /// The key of the first empty place from the selected item's slot on, though the first slot
    /// comes before any. Empty if all are filled.
    QString nextEmptySlot() const;

    /// What is not an item and yet goes with the set: its figures, and whole outfits to put on.
    std::vector<Row> setRows();

    // These act on the worn set.
    void addSet(const QString& name, bool copyWorn);
    void renameSet(const QString& name);
    void deleteSet();

protected:
    std::vector<Row> rows() override;

private:
    Row slotRow(const std::string& slot, std::size_t place, const Item* item);
    std::vector<Choice> choicesFor(const Place& place);

    /// An empty id takes off what is there.
    Choice ownedChoice(const Place& place, const std::string& itemId, const QString& text,
                       const QString& note);

    std::vector<Choice> outfitChoices();
    bool putOn(const std::string& outfit);
};

} // namespace yunque
