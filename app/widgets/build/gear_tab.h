// The equipment editor: the gear sets, what is worn, the bag, and the selected item's card.
#pragma once

#include "app/document/advisor.h"
#include "app/document/catalogs.h"

#include <QWidget>

namespace yunque {

class BagModel;
class ItemCard;
class RowView;
class SlotsModel;
class TileView;

class GearTab : public QWidget {
    Q_OBJECT

public:
    GearTab(Selection& selection, const Catalogs& catalogs, Advisor& advisor);

    /// Opens the search for the place with this key: see SlotsModel.
    void editSlot(const QString& key);
    void editNextEmptySlot();
    void editSetFigure();
    void addItem(const Item& item, bool worn);

Q_SIGNALS:
    void pictureRequested();

private:
    QWidget* makeInventory();
    void changeSelected();

    Selection& m_selection;
    SlotsModel* m_slots;
    BagModel* m_bag;
    TileView* m_worn;
    ItemCard* m_card;
    RowView* m_figures;
};

} // namespace yunque
