// The equipment editor: the gear sets, what is worn or owned, and the selected item.
#pragma once

#include "app/document/advisor.h"
#include "app/document/catalogs.h"

#include <QWidget>

class QLineEdit;
class QTabBar;

namespace yunque {

class BagModel;
class ItemModel;
class RowView;
class SlotsModel;

class GearTab : public QWidget {
    Q_OBJECT

public:
    GearTab(Selection& selection, const Catalogs& catalogs, Advisor& advisor);

    void editNextEmptySlot();
    void addItem(const Item& item, bool worn);

private:
    QWidget* makeSetBar();
    QWidget* makeLists(BagModel* bag);
    QWidget* makeItemEditor(ItemModel* model);
    void askSetName(const QString& title, const QString& name,
                    const std::function<void(const QString&)>& use);
    void follow();

    Selection& m_selection;
    SlotsModel* m_slots;
    QWidget* m_setButtons = nullptr;
    QWidget* m_itemBar = nullptr;
    QLineEdit* m_itemName = nullptr;
    RowView* m_slotsView = nullptr;
    QTabBar* m_lists = nullptr;
    RowView* m_itemView = nullptr;
    int m_typingRun = 0;
};

} // namespace yunque
