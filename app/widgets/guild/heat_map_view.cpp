#include "app/widgets/guild/heat_map_view.h"

#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

#include "app/widgets/guild/sheet_picture.h"
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace yunque {
namespace {

constexpr double longestName = 9;

/// The shades are made for paper. On a dark page, the strongest must be the brightest.
QColor themed(const QColor& shade) {
    if (!paletteIsDark()) {
        return shade;
    }
    const float lightness = 0.95F - 0.83F * shade.lightnessF();
    return QColor::fromHslF(shade.hslHueF(),
                            shade.hslSaturationF() * std::min(0.95F, 2.2F * lightness), lightness);
}

QColor inkOn(const QColor& fill) {
    return qGray(fill.rgb()) < 135 ? QColor(Qt::white) : QColor(0x1b1b1b);
}

/// Names that are wider than their columns stand upright.
class UprightHeader : public QHeaderView {
public:
    explicit UprightHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

    void fit(int columnWidth, int longest) {
        m_upright = longest + 4 > columnWidth;
        setDefaultSectionSize(columnWidth);
        setFixedHeight(
            8 + (m_upright ? std::min(longest, ems(this, longestName)) : fontMetrics().height()));
    }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const QString name = model()->headerData(section, Qt::Horizontal).toString();
        painter->save();
        painter->setPen(theme().text);
        if (m_upright) {
            painter->translate(rect.bottomLeft());
            painter->rotate(-90);
            painter->drawText(QRect(4, 0, rect.height(), rect.width()), Qt::AlignVCenter,
                              fontMetrics().elidedText(name, Qt::ElideRight, rect.height() - 4));
        } else {
            painter->drawText(rect, Qt::AlignCenter, name);
        }
        painter->restore();
    }

private:
    bool m_upright = true;
};

class HeatCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QVariant fill = index.data(Qt::BackgroundRole);
        const QRect box = option.rect.adjusted(0, 0, -1, -1);
        painter->save();
        const QColor color = fill.isValid() ? themed(fill.value<QColor>()) : theme().field;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(color);
        painter->drawRoundedRect(box, 3, 3);
        painter->setBrush(Qt::NoBrush);
        painter->setPen(fill.isValid() ? inkOn(color) : theme().muted);
        painter->drawText(box, Qt::AlignCenter, index.data().toString());
        if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
            painter->drawRoundedRect(QRectF(box).adjusted(1.5, 1.5, -1.5, -1.5), 2, 2);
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

    const auto choose = [this](const QModelIndex& index) {
        // Copies, since opening the matchup may replace the map.
        const CharacterId attacker = map().attacker(index.row()).id;
        const CharacterId target = map().target(index.column()).id;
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
    for (const HeatMap::Shade& shade : map.legend()) {
        if (shade.range.isEmpty()) {
            continue;
        }
        const QColor fill = themed(QColor(shade.fill));
        legend += QString("<td style='background:%1; color:%2; padding:2px 7px'>%3</td>")
                      .arg(fill.name(), inkOn(fill).name(), shade.range.toHtmlEscaped());
    }
    m_legend->setText("<table><tr>" + legend + "</tr></table>");
    m_meaning->setText(map.legend().empty() ? notice : map.meaning());

    const QPoint scrolled(m_table->horizontalScrollBar()->value(),
                          m_table->verticalScrollBar()->value());
    m_model->setMap(std::move(map));
    fitCells(m_table->size());
    m_table->horizontalScrollBar()->setValue(scrolled.x());
    m_table->verticalScrollBar()->setValue(scrolled.y());
}

void HeatMapView::resizeEvent(QResizeEvent* /*event*/) {
    if (!testAttribute(Qt::WA_DontShowOnScreen)) {
        fitCells(m_table->size());
    }
}

void HeatMapView::fitCells(QSize room) {
    const QFontMetrics metrics = m_table->fontMetrics();
    int widest = 0;
    for (int cell = 0; cell < std::min(map().rows() * map().columns(), 2500); ++cell) {
        widest = std::max(widest, metrics.horizontalAdvance(
                                      map().text(cell / map().columns(), cell % map().columns())));
    }
    int longest = 0;
    for (int column = 0; column < map().columns(); ++column) {
        longest = std::max(longest, metrics.horizontalAdvance(qs(map().target(column).name)));
    }

    // The cells share out the room, from the size of their figures up to a comfortable one.
    const auto share = [](int length, int count, int least, int most) {
        return std::max(least, std::min(length / std::max(1, count), most));
    };
    auto* names = static_cast<UprightHeader*>(m_table->horizontalHeader());
    const int scrollBar = m_table->verticalScrollBar()->sizeHint().width();
    names->fit(share(room.width() - m_table->verticalHeader()->sizeHint().width() - scrollBar,
                     map().columns(), std::max(widest + 8, ems(this, 3.2)), ems(this, 13)),
               longest);
    m_table->verticalHeader()->setDefaultSectionSize(share(room.height() - names->height() - 2,
                                                           map().rows(), metrics.height() + 6,
                                                           3 * metrics.height()));
}

QImage HeatMapView::picture(const HeatMap& map, const QString& title) {
    auto* view = new HeatMapView;
    QLabel* heading = plainLabel(title);
    heading->setFont(scaled(heading->font(), 1.25, true));
    const std::unique_ptr<QFrame> sheet(card(down({heading, view}), 16));
    sheet->setAttribute(Qt::WA_DontShowOnScreen);
    view->setAttribute(Qt::WA_DontShowOnScreen);
    view->setMap(map);
    view->fitCells({ems(view, 60), 0});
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
    return pictureOfSheet(*sheet, scale);
}

} // namespace yunque
