// The base of the two grids of items, with the edits that change what a character owns and wears.
#pragma once

#include "app/document/advisor.h"
#include "app/document/catalogs.h"
#include "app/models/plan_model.h"

namespace yunque {

class GearModel : public PlanModel {
    Q_OBJECT

public:
    GearModel(Selection& selection, const Catalogs& catalogs, Advisor& advisor)
        : PlanModel(selection), m_catalogs(catalogs), m_advisor(advisor) {}

    /// A row is a tile. Its first cell has the icon, the name and, as its detail, the upgrade; the
    /// second its flags; and the third what a key or a double click does.
    enum Column { Tile, Flags, Use };

    /// Where an item is worn, and what is there now, if anything.
    struct Place {
        std::string slot;
        std::string wornId;
    };

    /// What the user will want to fill in on a new item.
    enum class Next { Figures, Bonuses, Nothing };

    /// A free place in the slot, or else that of the last item there.
    Place placeIn(const std::string& slot) const;

    /// Puts a new item in the bag and selects it. With a `place` it is also worn.
    /// Without a name it is called after its kind.
    bool createItem(Item item, const std::optional<Place>& place = {}, Next next = Next::Figures);

    /// The types that this class can use in a slot, or one empty type if the slot has none.
    std::vector<std::string> typesFor(const SlotInfo& slot) const;

    /// What a new item is called.
    QString kindName(const std::string& slot, const std::string& type) const;

    // These act on the selected item.
    void renameItem(const QString& name);
    void duplicateItem();
    void deleteItem();

Q_SIGNALS:
    void itemCreated(yunque::GearModel::Next next);

protected:
    static void wear(Character& edited, const Place& place, const std::string& itemId);

    std::vector<Cell> headings() const override { return {{}, {}, {}}; }
    Cell tileCell(const Item& item) const;

    /// The item's own flags and, if it is worn, those on the totals that it adds to.
    Cell itemFlagCell(const Item& item, bool worn) const;

    /// Selects the item when the row is chosen.
    Row itemRow(const QString& key, const Item& item, std::vector<Cell> cells) const;

    /// What wearing that item of the bag would change; an empty id takes off what is there.
    PreviewHandle previewWearing(const std::string& itemId, const Place& place) const;

    /// Named, and at that upgrade or the highest that it has.
    Item itemFrom(const StockItem& stock, int upgrade) const;

    /// Those that are worn in that place, or without one, all of them for the bag.
    std::vector<Choice> stockChoices(const std::optional<Place>& place);

    /// Makes a first set if there is none.
    static GearSet& wornSet(Character& edited);

private:
    /// Without an upgrade, at the game's usual one.
    Choice stockChoice(const StockItem& stock, const std::optional<Place>& place,
                       std::optional<int> upgrade);

    const Catalogs& m_catalogs;
    Advisor& m_advisor;
};

} // namespace yunque
