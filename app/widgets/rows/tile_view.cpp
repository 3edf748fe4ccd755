#include "app/widgets/rows/tile_view.h"

#include "app/text/strings.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

#include <QDrag>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace yunque {

namespace {

constexpr const char* itemMimeType = "application/x-yunque-item";

class Tiles : public QStyledItemDelegate {
public:
    explicit Tiles(TileView* view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return m_view->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Row& row = static_cast<const RowModel*>(index.model())->rowAt(index);
        const Cell& tile = row.cells[GearModel::Tile];
        const Cell& flags = row.cells[GearModel::Flags];
        const bool filled = !row.itemId.empty();
        const bool pointed =
            option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        const Theme& colors = theme();
        const QRect box = option.rect.adjusted(1, 1, -2, -2);

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(row.highlighted ? colors.highlight
                          : filled        ? colors.field
                                          : Qt::transparent);
        painter->setPen(QPen(row.highlighted ? colors.accent
                             : pointed       ? colors.muted
                                             : colors.line,
                             1, filled || pointed ? Qt::SolidLine : Qt::DashLine));
        painter->drawRoundedRect(QRectF(box).translated(0.5, 0.5), 6, 6);

        const int inset = box.width() / 5;
        painter->setOpacity(tile.tone == Tone::Muted ? 0.45 : 1);
        icon(tile.icon, tile.tone == Tone::Normal ? Tone::Accent : tile.tone)
            .paint(painter, box.adjusted(inset, inset, 1 - inset, 1 - inset)
                                .translated(0, tile.detail.isEmpty() ? 0 : -2));
        painter->setOpacity(1);
        painter->setFont(scaled(option.font, 0.75, true));
        painter->setPen(colors.text);
        painter->drawText(box.adjusted(0, 0, -2, 1), Qt::AlignRight | Qt::AlignBottom, tile.detail);
        if (!flags.icon.isEmpty()) {
            icon(flags.icon, flags.tone)
                .paint(painter, QRect(box.left() + 1, box.bottom() - 11, 12, 12));
        }
        painter->restore();
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override {
        if (index.isValid()) {
            const std::vector<Cell>& cells =
                static_cast<const RowModel*>(index.model())->rowAt(index).cells;
            QToolTip::showText(
                event->globalPos(),
                plainTip(
                    (cells[GearModel::Tile].tip + '\n' + cells[GearModel::Flags].tip).trimmed()),
                view->viewport(), option.rect);
        }
        return index.isValid();
    }

private:
    const TileView* m_view;
};

} // namespace

TileView::TileView(GearModel* model, const QString& objectName, const QString& name)
    : m_model(model) {
    model->setParent(this);
    setModel(model);
    setObjectName(objectName);
    setAccessibleName(name);
    setItemDelegate(new Tiles(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setGridSize({ems(this, 3.4), ems(this, 3.4)});
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setDragDropMode(DragDrop);
    viewport()->setAttribute(Qt::WA_Hover);
    model->refresh();
}

void TileView::use(const QString& key, const QString& typed) {
    const QModelIndex index = m_model->indexOfKey(key);
    setCurrentIndex(index);

    // A copy, since using it replaces the cell.
    const Cell cell = m_model->cellAt(index.siblingAtColumn(GearModel::Use));
    if (cell.has<Cell::Pick>()) {
        Q_EMIT pickRequested(cell, typed);
    } else if (cell.has<Cell::Button>() && typed.isEmpty()) {
        cell.as<Cell::Button>()->press();
    }
}

void TileView::mousePressEvent(QMouseEvent* event) {
    QListView::mousePressEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid()) {
        return;
    }
    if (const Row& row = m_model->rowAt(index); row.itemId.empty()) {
        use(QString(row.key));
    } else {
        choose(index);
    }
}

void TileView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Row& row = m_model->rowAt(indexAt(event->pos())); !row.itemId.empty()) {
        use(QString(row.key));
    }
}

void TileView::keyPressEvent(QKeyEvent* event) {
    const Row current = m_model->rowAt(currentIndex());
    const QString typed = event->text().trimmed();
    const int key = event->key();
    if (event->matches(QKeySequence::WhatsThis) && !current.cells.empty()) {
        QToolTip::showText(viewport()->mapToGlobal(visualRect(currentIndex()).center()),
                           plainTip(current.cells.front().tip), this);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        use(current.key);
    } else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && !current.itemId.empty()) {
        Q_EMIT removalRequested(current.itemId);
    } else if (!typed.isEmpty() && typed.front().isPrint()) {
        use(current.key, typed);
    } else {
        QListView::keyPressEvent(event);
        if (m_model->rowAt(currentIndex()).key != current.key) {
            choose(currentIndex());
        }
    }
}

bool TileView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::HoverMove) {
        pointAt(indexAt(static_cast<QHoverEvent*>(event)->position().toPoint()));
    } else if (event->type() == QEvent::HoverLeave) {
        pointAt({});
    }
    return QListView::viewportEvent(event);
}

void TileView::hideEvent(QHideEvent* event) {
    pointAt({});
    QListView::hideEvent(event);
}

void TileView::startDrag(Qt::DropActions /*actions*/) {
    const Row& row = m_model->rowAt(currentIndex());
    auto* data = new QMimeData;
    data->setData(itemMimeType, QByteArray::fromStdString(row.itemId));
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(viewport()->grab(visualRect(currentIndex())));
    drag->setHotSpot({pitch() / 2, pitch() / 2});
    drag->exec(Qt::MoveAction);
}

void TileView::dragEnterEvent(QDragEnterEvent* event) {
    // An id means something only in the window that it came from.
    const auto* source = qobject_cast<QWidget*>(event->source());
    event->setAccepted(event->mimeData()->hasFormat(itemMimeType) &&
                       (source == nullptr || source->window() == window()));
}

void TileView::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(static_cast<bool>(dropping(event)));
}

void TileView::dropEvent(QDropEvent* event) {
    const Action drop = dropping(event);
    event->setAccepted(drop && drop());
}

void TileView::choose(const QModelIndex& index) {
    // A copy, since choosing replaces the row that holds it.
    if (const auto select = m_model->rowAt(index).select) {
        select();
    }
}

void TileView::pointAt(const QModelIndex& index) {
    if (index != m_pointed || !index.isValid()) {
        m_pointed = index;
        const Preview& preview = m_model->rowAt(index).preview;
        m_preview = preview ? preview() : PreviewHandle();
    }
}

Action TileView::dropping(const QDropEvent* event) const {
    const std::string itemId = event->mimeData()->data(itemMimeType).toStdString();
    const auto onTile = [&](const QModelIndex& index) {
        const Row& row = m_model->rowAt(index);
        return row.drop ? row.drop(itemId) : Action();
    };
    Action drop = m_drop ? m_drop(itemId) : onTile(indexAt(event->position().toPoint()));
    for (int row = 0; !drop && event->source() != this && row < m_model->rowCount(); ++row) {
        drop = onTile(m_model->index(row, 0));
    }
    return drop;
}

} // namespace yunque
