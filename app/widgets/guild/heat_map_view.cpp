#include "app/widgets/guild/heat_map_view.h"

#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace yunque {
namespace {

constexpr double longestName = 9;

/// Names stand upright, so that a column need only be as wide as its figures.
class UprightHeader : public QHeaderView {
public:
    explicit UprightHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const QString name = model()->headerData(section, Qt::Horizontal).toString();
        painter->save();
        painter->setPen(theme().text);
        painter->translate(rect.bottomLeft());
        painter->rotate(-90);
        painter->drawText(QRect(4, 0, rect.height(), rect.width()), Qt::AlignVCenter,
                          fontMetrics().elidedText(name, Qt::ElideRight, rect.height() - 4));
        painter->restore();
    }

    QSize sectionSizeFromContents(int section) const override {
        const int length = fontMetrics().horizontalAdvance(
            model()->headerData(section, Qt::Horizontal).toString());
        return {fontMetrics().height(), std::min(length + 8, ems(this, longestName))};
    }
};

class HeatCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QVariant fill = index.data(Qt::BackgroundRole);
        const QRect box = option.rect.adjusted(0, 0, -1, -1);
        painter->save();
        painter->fillRect(box, fill.isValid() ? fill.value<QColor>() : theme().field);
        painter->setPen(fill.isValid() ? index.data(Qt::ForegroundRole).value<QColor>()
                                       : theme().muted);
        painter->drawText(box, Qt::AlignCenter, index.data().toString());
        if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
            painter->drawRect(box.adjusted(1, 1, -2, -2));
        }
        painter->restore();
    }
};

} // namespace

HeatMapView::HeatMapView()
    : m_model(new HeatMapModel(this)), m_table(new QTableView), m_meaning(plainLabel({}, true)),
      m_legend(new QLabel) {
    m_table->setObjectName("heat_map");
    m_table->setAccessibleName(tr("Heat map"));
    m_table->setFont(scaled(font(), 0.88));
    m_table->setHorizontalHeader(new UprightHeader(m_table));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new HeatCells(m_table));
    m_table->setShowGrid(false);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setCornerButtonEnabled(false);
    m_table->viewport()->setAttribute(Qt::WA_Hover);
    m_table->verticalHeader()->setMaximumWidth(ems(this, longestName + 2));
    m_table->verticalHeader()->setTextElideMode(Qt::ElideRight);
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setFont(m_table->font());
    }
    m_table->verticalHeader()->setDefaultSectionSize(m_table->fontMetrics().height() + 6);

    const auto choose = [this](const QModelIndex& index) {
        // Copies, since opening the matchup may replace the map.
        const std::string attacker = map().attacker(index.row()).name;
        const std::string target = map().target(index.column()).name;
        Q_EMIT matchupChosen(attacker, target);
    };
    connect(m_table, &QAbstractItemView::clicked, this, choose);
    connect(m_table, &QAbstractItemView::activated, this, choose);

    m_meaning->setObjectName("heat_meaning");
    m_meaning->setWordWrap(true);
    m_legend->setTextFormat(Qt::RichText);
    QHBoxLayout* key = across({m_meaning, m_legend});
    key->setStretch(0, 1);
    setLayout(down({holding(key), m_table}));
}

void HeatMapView::setMap(HeatMap map, const QString& notice) {
    QString legend;
    int widest = 0;
    for (const HeatMap::Shade& shade : map.legend()) {
        if (shade.range.isEmpty()) {
            continue;
        }
        legend += QString("<td style='background:%1; color:%2; padding:2px 7px'>%3</td>")
                      .arg(shade.fill, shade.ink, shade.range.toHtmlEscaped());
    }
    for (int cell = 0; cell < std::min(map.rows() * map.columns(), 2500); ++cell) {
        widest = std::max(widest, m_table->fontMetrics().horizontalAdvance(
                                      map.text(cell / map.columns(), cell % map.columns())));
    }
    m_legend->setText("<table><tr>" + legend + "</tr></table>");
    m_meaning->setText(map.legend().empty() ? notice : HeatMap::meaning(map.measure()));

    const QPoint scrolled(m_table->horizontalScrollBar()->value(),
                          m_table->verticalScrollBar()->value());
    m_table->horizontalHeader()->setDefaultSectionSize(std::max(widest + 8, ems(this, 3.2)));
    m_model->setMap(std::move(map));
    m_table->horizontalScrollBar()->setValue(scrolled.x());
    m_table->verticalScrollBar()->setValue(scrolled.y());
}

QImage HeatMapView::picture(const HeatMap& map, const QString& title) {
    auto* view = new HeatMapView;
    QLabel* heading = plainLabel(title);
    heading->setFont(scaled(heading->font(), 1.25, true));
    const std::unique_ptr<QFrame> sheet(card(down({heading, view}), 16));
    sheet->setAttribute(Qt::WA_DontShowOnScreen);
    view->setMap(map);
    view->m_meaning->setWordWrap(false); // a second line would push the last row out

    QTableView* table = view->m_table;
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setFocusPolicy(Qt::NoFocus);
    sheet->show();
    table->setMinimumSize(
        std::max(ems(table, 60),
                 table->horizontalHeader()->length() + table->verticalHeader()->width() + 2),
        table->verticalHeader()->length() + table->horizontalHeader()->height() + 2);
    sheet->resize(sheet->minimumSizeHint());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);

    const int scale = std::max(map.rows(), map.columns()) <= 50 ? 2 : 1;
    QImage image(sheet->size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(theme().card);
    sheet->render(&image);
    return image;
}

} // namespace yunque
