#include "app/widgets/build/item_card.h"

#include "app/models/gear/item_model.h"
#include "app/text/strings.h"
#include "app/widgets/advice/changes_label.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/cell_field.h"
#include "app/widgets/rows/row_view.h"
#include "core/model/find.h"

namespace yunque {

ItemCard::ItemCard(Selection& selection, const Catalogs& catalogs, Advisor& advisor, BagModel& bag)
    : m_selection(selection), m_name(new QLineEdit),
      m_change(iconButton("swap", tr("Change or take off"))),
      m_wear(textButton("item_wear", "check", tr("Wear it"))), m_title(makeTitle(bag)),
      m_lines(new RowView(new ItemModel(selection, catalogs, advisor), tr("Item"),
                          {0, 6.6, 7.8, 1.9})) {
    setProperty("card", true);
    setObjectName("item_card");
    m_lines->setObjectName("item");
    m_lines->setForm(true);
    m_lines->setCompact(true);

    QHBoxLayout* ifWorn =
        across({new ChangesLabel(selection.document(), advisor.wearing, "wearing"), m_wear});
    ifWorn->setStretch(0, 1);
    QVBoxLayout* layout = down({m_title});
    layout->addLayout(ifWorn);
    layout->addWidget(m_lines, 1);
    layout->setSpacing(3);
    layout->setContentsMargins(4, 5, 4, 4);
    setLayout(layout);

    needs(this, {&advisor.lines, &advisor.wearing});
    connect(&selection, &Selection::changed, this, &ItemCard::follow);
    follow();
}

void ItemCard::pick(const Cell& picker, const QString& typed) {
    const QString prompt = picker.text.isEmpty() ? tr("Type part of an item's name")
                                                 : tr("%1: type part of its name").arg(picker.text);
    CellField* field = CellField::openOver(m_title, picker, prompt);
    if (!typed.isEmpty()) {
        field->insert(typed);
    }
}

void ItemCard::goOnTo(GearModel::Next next) {
    const bool rolls = m_selection.game().lineKinds.front().id.empty();
    if (next == GearModel::Next::Bonuses && !rolls) {
        m_lines->setFocus();
    } else if (next == GearModel::Next::Bonuses ||
               (next == GearModel::Next::Figures && !m_lines->editFirstNumber())) {
        m_lines->editCell(ItemFields::addBonusKey, 0);
    }
}

QWidget* ItemCard::makeTitle(BagModel& bag) {
    m_name->setObjectName("item_name");
    m_name->setProperty("title", true);
    m_name->setFont(scaled(font(), 1.1, true));
    m_name->setAccessibleName(tr("The item's name"));
    m_name->setPlaceholderText(tr("The item's name"));
    connect(m_name, &QLineEdit::textEdited, this, [this, &bag](const QString& name) {
        m_typingRun = m_typingRun != 0 ? m_typingRun : bag.beginTyping();
        bag.renameItem(name);
    });
    connect(m_name, &QLineEdit::editingFinished, &bag,
            [this, &bag] { bag.endTyping(std::exchange(m_typingRun, 0), true); });

    QToolButton* copy = iconButton("copy", tr("Copy this item to the bag"));
    QToolButton* remove = iconButton("trash", tr("Delete this item"));
    m_change->setObjectName("item_change");
    copy->setObjectName("item_copy");
    remove->setObjectName("item_trash");
    for (const QToolButton* button : {m_change, m_wear, copy, remove}) {
        connect(button, &QToolButton::pressed, m_name, &QWidget::clearFocus); // ends a rename
    }
    connect(m_change, &QToolButton::clicked, this, &ItemCard::changeRequested);
    connect(m_wear, &QToolButton::clicked, this, [this, &bag] {
        if (const Item* item = m_selection.item()) {
            bag.putOn(std::string(item->id));
        }
    });
    connect(copy, &QToolButton::clicked, &bag, &GearModel::duplicateItem);
    connect(remove, &QToolButton::clicked, &bag, &GearModel::deleteItem);

    m_tools = holding(across({m_name, m_change, copy, remove}));
    m_tools->layout()->setSpacing(0);
    QWidget* title = holding(across({m_tools}));
    title->setFixedHeight(m_tools->sizeHint().height());
    return title;
}

void ItemCard::follow() {
    const Item* item = m_selection.item();
    const GearSet* set = findGearSet(m_selection.edited());
    const bool worn = item != nullptr && set != nullptr &&
                      findBy(set->items, &SetEntry::item, item->id) != nullptr;
    m_tools->setVisible(item != nullptr);
    m_change->setVisible(worn);
    m_wear->setVisible(item != nullptr && !worn);

    if (item != nullptr && m_name->text().simplified() != qs(item->name)) {
        m_name->setText(qs(item->name));
        m_name->setCursorPosition(0);
    }
}

} // namespace yunque
