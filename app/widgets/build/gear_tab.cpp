#include "app/widgets/build/gear_tab.h"

#include "app/models/gear/bag_model.h"
#include "app/models/gear/item_model.h"
#include "app/models/gear/slots_model.h"
#include "app/models/plan_choices.h"
#include "app/text/strings.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"

#include <QLineEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace yunque {

GearTab::GearTab(Selection& selection, const Catalogs& catalogs, Advisor& advisor)
    : m_selection(selection), m_slots(new SlotsModel(selection, catalogs, advisor)) {
    QWidget* editor = makeItemEditor(new ItemModel(selection, catalogs, advisor));
    needs(editor, {&advisor.lines});
    setLayout(down(
        {splitter("gear", Qt::Vertical,
                  {makeLists(new BagModel(selection, catalogs, advisor)), editor}, {2520, 3880})}));
    connect(&selection, &Selection::changed, this, &GearTab::follow);
    follow();
}

void GearTab::editNextEmptySlot() {
    const QString key = m_slots->nextEmptySlot();
    m_lists->setCurrentIndex(0);
    if (key.isEmpty()) {
        m_slotsView->setFocus();
    } else {
        m_slotsView->editCell(key, SlotsModel::Worn);
    }
}

void GearTab::addItem(const Item& item, bool worn) {
    m_lists->setCurrentIndex(worn ? 0 : 1);
    m_slots->createItem(item, worn ? std::optional(m_slots->placeIn(item.slot)) : std::nullopt,
                        GearModel::Next::Nothing);
}

QWidget* GearTab::makeSetBar() {
    const auto wornName = [this] { return qs(m_selection.editedSheet().fighter.build->setName); };
    const auto button = [this](const char* icon, const QString& name, const auto& action) {
        QToolButton* made = iconButton(icon, name);
        made->setObjectName(QString("set_") + icon);
        connect(made, &QToolButton::pressed, m_itemName, &QWidget::clearFocus); // ends a rename
        connect(made, &QToolButton::clicked, this, action);
        return made;
    };

    QToolButton* add = button("plus", tr("New empty set"), [this] {
        askSetName(tr("New empty set"), tr("New set"),
                   [this](const QString& name) { m_slots->addSet(name, false); });
    });
    QToolButton* copy = button("copy", tr("Copy this set"), [this, wornName] {
        askSetName(tr("Copy this set"), tr("Copy of %1").arg(wornName()),
                   [this](const QString& name) { m_slots->addSet(name, true); });
    });
    QToolButton* rename = button("pencil", tr("Rename this set"), [this, wornName] {
        askSetName(tr("Rename this set"), wornName(),
                   [this](const QString& name) { m_slots->renameSet(name); });
    });
    QToolButton* remove = button("trash", tr("Delete this set (its items stay in the bag)"),
                                 [this] { m_slots->deleteSet(); });

    m_setButtons = holding(across({copy, rename, remove}));
    m_setButtons->layout()->setSpacing(0);

    auto* sets = new ChoiceBox("edited_set", tr("Gear set"), m_selection, [this] {
        const std::vector<Choice> choices =
            setChoices(m_selection.document(), m_selection.edited());
        return choices.empty() ? std::vector<Choice>{{tr("No set yet")}} : choices;
    });
    sets->setMaximumWidth(ems(this, 11));
    QHBoxLayout* bar = across({sets, add, m_setButtons});
    bar->setSpacing(0);
    return holding(bar);
}

QWidget* GearTab::makeLists(BagModel* bag) {
    auto* worn = new RowView(m_slots, tr("Worn"), {8.9, 0, 11.2, 2.1});
    auto* owned = new RowView(bag, tr("Bag"), {2.4, 19, 0});
    m_slotsView = worn;
    worn->setObjectName("slots");
    owned->setObjectName("bag");
    for (const GearModel* model : std::initializer_list<GearModel*>{m_slots, bag}) {
        connect(model, &GearModel::itemCreated, this, [this](GearModel::Next next) {
            const bool rolls = m_selection.game().lineKinds.front().id.empty();
            if (next == GearModel::Next::Bonuses && !rolls) {
                m_itemView->setFocus();
            } else if (next == GearModel::Next::Bonuses ||
                       (next == GearModel::Next::Figures && !m_itemView->editFirstNumber())) {
                m_itemView->editCell(ItemFields::addBonusKey, 0);
            }
        });
    }

    auto* lists = new QStackedWidget;
    lists->addWidget(worn);
    lists->addWidget(owned);

    auto* tabs = new QTabBar;
    m_lists = tabs;
    tabs->setObjectName("gear_lists");
    tabs->setDrawBase(false);
    tabs->addTab(tr("Worn"));
    tabs->addTab(tr("Bag"));
    connect(tabs, &QTabBar::currentChanged, lists, &QStackedWidget::setCurrentIndex);

    QVBoxLayout* layout = down({holding(across({makeSetBar(), nullptr, tabs})), lists});
    layout->setSpacing(4);
    return card(layout, 6);
}

QWidget* GearTab::makeItemEditor(ItemModel* model) {
    m_itemView = new RowView(model, tr("Item"), {0, 8, 10.5, 2.2});
    m_itemView->setObjectName("item");
    m_itemView->setForm(true);

    m_itemName = new QLineEdit;
    m_itemName->setObjectName("item_name");
    m_itemName->setProperty("title", true);
    m_itemName->setFont(scaled(font(), 1.05, true));
    m_itemName->setAccessibleName(tr("The item's name"));
    m_itemName->setPlaceholderText(tr("The item's name"));
    connect(m_itemName, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_typingRun = m_typingRun != 0 ? m_typingRun : m_slots->beginTyping();
        m_slots->renameItem(name);
    });
    connect(m_itemName, &QLineEdit::editingFinished, this,
            [this] { m_slots->endTyping(std::exchange(m_typingRun, 0), true); });

    QToolButton* copy = iconButton("copy", tr("Copy this item to the bag"));
    QToolButton* remove = iconButton("trash", tr("Delete this item"));
    copy->setObjectName("item_copy");
    remove->setObjectName("item_trash");
    for (const QToolButton* button : {copy, remove}) {
        connect(button, &QToolButton::pressed, m_itemName, &QWidget::clearFocus); // ends a rename
    }
    connect(copy, &QToolButton::clicked, m_slots, &GearModel::duplicateItem);
    connect(remove, &QToolButton::clicked, m_slots, &GearModel::deleteItem);

    m_itemBar = holding(across({m_itemName, copy, remove}));
    m_itemBar->layout()->setSpacing(2);
    QVBoxLayout* layout = down({m_itemBar, m_itemView});
    layout->setSpacing(4);
    return card(layout, 6);
}

void GearTab::askSetName(const QString& title, const QString& name,
                         const std::function<void(const QString&)>& use) {
    if (const std::optional<QString> typed = askName(this, title, tr("The set's name:"), name)) {
        use(*typed);
    }
}

void GearTab::follow() {
    const Item* item = m_selection.item();
    m_setButtons->setEnabled(!m_selection.edited().gearSets.empty());
    m_itemBar->setVisible(item != nullptr);

    if (item != nullptr && m_itemName->text().simplified() != qs(item->name)) {
        m_itemName->setText(qs(item->name));
        m_itemName->setCursorPosition(0);
    }
}

} // namespace yunque
