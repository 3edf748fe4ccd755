#include "app/widgets/build/gear_tab.h"

#include "app/models/gear/set_figures_model.h"
#include "app/widgets/build/item_card.h"
#include "app/widgets/build/set_bar.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"
#include "app/widgets/rows/tile_view.h"

#include <QScrollBar>

namespace yunque {

namespace {

constexpr int tilesAcross = 2;

} // namespace

GearTab::GearTab(Selection& selection, const Catalogs& catalogs, Advisor& advisor)
    : m_selection(selection), m_slots(new SlotsModel(selection, catalogs, advisor)),
      m_bag(new BagModel(selection, catalogs, advisor)),
      m_worn(new TileView(m_slots, "slots", tr("Worn"))),
      m_card(new ItemCard(selection, catalogs, advisor, *m_bag)),
      m_figures(new RowView(new SetFiguresModel(selection, *m_slots), tr("The set's figures"),
                            {0, 14, 11})) {
    QToolButton* picture = textButton("copy_build", "copy", tr("Copy as a picture"));
    picture->setToolTip(tr("The whole build, ready to paste in a chat."));
    connect(picture, &QToolButton::clicked, this, &GearTab::pictureRequested);

    m_figures->setObjectName("set_figures");
    m_figures->fitToRows();

    QHBoxLayout* halves = across({makeInventory(), m_card});
    halves->setSpacing(2);
    QVBoxLayout* layout =
        down({holding(across({new SetBar(selection, *m_slots), nullptr, picture})), m_figures,
              holding(halves)});
    layout->setSpacing(3);
    layout->setStretch(2, 1);
    setLayout(layout);

    connect(m_card, &ItemCard::changeRequested, this, &GearTab::changeSelected);
    for (const GearModel* model : std::initializer_list<GearModel*>{m_slots, m_bag}) {
        connect(model, &GearModel::itemCreated, m_card, &ItemCard::goOnTo);
    }
}

void GearTab::editSlot(const QString& key) {
    m_worn->setFocus();
    m_worn->use(key);
}

void GearTab::editNextEmptySlot() {
    editSlot(m_slots->nextEmptySlot());
}

void GearTab::editSetFigure() {
    m_figures->editFirstNumber();
}

void GearTab::addItem(const Item& item, bool worn) {
    m_slots->createItem(item, worn ? std::optional(m_slots->placeIn(item.slot)) : std::nullopt,
                        GearModel::Next::Nothing);
}

QWidget* GearTab::makeInventory() {
    auto* bag = new TileView(m_bag, "bag", tr("Bag"));
    bag->setDrop([this](const std::string& itemId) { return m_bag->takingOff(itemId); });
    for (const TileView* view : {m_worn, bag}) {
        connect(view, &TileView::pickRequested, m_card, &ItemCard::pick);
    }
    connect(m_worn, &TileView::removalRequested, this,
            [this](const std::string& itemId) { m_bag->takingOff(itemId)(); });
    connect(bag, &TileView::removalRequested, this, [this](const std::string& itemId) {
        m_selection.selectItem(itemId);
        m_bag->deleteItem();
    });

    m_worn->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fitSlots = [this] {
        m_worn->setFixedHeight(
            (m_slots->rowCount() + tilesAcross - 1) / tilesAcross * m_worn->pitch() + 1);
    };
    connect(m_slots, &RowModel::refreshed, this, fitSlots);
    fitSlots();

    QLabel* title = plainLabel(tr("Bag"), true);
    title->setFont(scaled(font(), 0.9, true));
    title->setIndent(2);
    QWidget* column = holding(down({m_worn, title, bag}));
    column->layout()->setSpacing(2);
    column->setFixedWidth(tilesAcross * bag->pitch() +
                          bag->verticalScrollBar()->sizeHint().width() + 2);
    return column;
}

void GearTab::changeSelected() {
    for (int row = 0; row < m_slots->rowCount(); ++row) {
        if (const Row& tile = m_slots->rowAt(m_slots->index(row, 0)); tile.highlighted) {
            editSlot(QString(tile.key));
            return;
        }
    }
}

} // namespace yunque
