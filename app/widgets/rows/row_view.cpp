#include "app/widgets/rows/row_view.h"

#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/cell_editing.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace yunque {
namespace {

/// That cell if it has one of these editors, or else the first in its row that has.
template <class... Editors>
QModelIndex fieldInRow(const RowModel& model, const QModelIndex& index) {
    if (model.cellAt(index).has<Editors...>()) {
        return index;
    }
    for (int column = 0; column < model.columnCount(); ++column) {
        if (model.cellAt(index.siblingAtColumn(column)).has<Editors...>()) {
            return index.siblingAtColumn(column);
        }
    }
    return {};
}

/// The same, for those that are typed into and any `Others`.
template <class... Others>
QModelIndex typedInRow(const RowModel& model, const QModelIndex& index) {
    return fieldInRow<Cell::Number, Cell::Pick, Cell::Text, Others...>(model, index);
}

} // namespace

RowView::RowView(RowModel* model, const QString& name, QList<double> widths)
    : m_model(model), m_widths(std::move(widths)) {
    model->setParent(this);
    setModel(model);
    setItemDelegate(new CellEditing(this));
    setAccessibleName(name);
    setHeaderHidden(true);
    setIndentation(0);
    setRootIsDecorated(false);
    setExpandsOnDoubleClick(false);
    setSelectionMode(NoSelection);
    setSelectionBehavior(SelectItems);
    setEditTriggers(EditKeyPressed);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setTextElideMode(Qt::ElideRight);
    header()->setMinimumSectionSize(ems(this, 1));

    connect(model, &QAbstractItemModel::modelReset, this, &RowView::applyWidths);
    // Wrapped cells change height with their width.
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    connect(model, &RowModel::refreshed, this, [this] { arrange({}); });
    connect(model, &RowModel::editSuggested, this, &RowView::editCell);
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
        setExpanded(index, m_model->rowAt(index).kind == Row::Kind::Section);
    });
    model->setWatched(false);
    model->refresh();
}

const CellPainting& RowView::cells() const {
    return *static_cast<const CellPainting*>(itemDelegate());
}

void RowView::setWidths(const QList<double>& widths) {
    m_widths = widths;
    applyWidths();
}

void RowView::fitToRows() {
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fit = [this] {
        int height = 0;
        for (int row = 0; row < m_model->rowCount(); ++row) {
            height += indexRowSizeHint(m_model->index(row, 0));
        }
        setFixedHeight(height);
        setFocusPolicy(height > 0 ? Qt::StrongFocus : Qt::NoFocus);
    };
    connect(m_model, &RowModel::refreshed, this, fit);
    connect(header(), &QHeaderView::sectionResized, this, fit, Qt::QueuedConnection);
    fit();
}

int RowView::widthOf(const QModelIndex& index) const {
    return m_model->rowAt(index).cells.size() == 1 ? header()->length()
                                                   : columnWidth(index.column());
}

void RowView::editCell(const QString& key, int column) {
    const QModelIndex index = m_model->indexOfKey(key, column);
    if (index.isValid()) {
        setFocus();
        setCurrentIndex(index);
        scrollTo(indexBelow(index));
        scrollTo(index);
        activate(index);
    }
}

bool RowView::editFirstNumber() {
    for (QModelIndex row = m_model->index(0, 0); row.isValid(); row = indexBelow(row)) {
        if (const QModelIndex field = fieldInRow<Cell::Number>(*m_model, row); field.isValid()) {
            editCell(m_model->rowAt(field).key, field.column());
            return true;
        }
    }
    return false;
}

bool RowView::moveToField(bool forward) {
    const auto beyond = [&](const QModelIndex& row) {
        return forward ? indexBelow(row) : indexAbove(row);
    };
    const int column = currentIndex().column();
    const int step = forward ? 1 : -1;
    for (QModelIndex next = currentIndex().siblingAtColumn(column + step);
         m_across && next.isValid(); next = next.siblingAtColumn(next.column() + step)) {
        if (m_model->cellAt(next).has<Cell::Number, Cell::Pick, Cell::Text>()) {
            setCurrentIndex(next);
            return true;
        }
    }

    const auto stopIn = m_form ? &typedInRow<Cell::Check> : &typedInRow<>;

    for (QModelIndex row = beyond(currentIndex()); row.isValid(); row = beyond(row)) {
        if (const QModelIndex field = stopIn(*m_model, row.siblingAtColumn(column));
            field.isValid()) {
            setCurrentIndex(field);
            return true;
        }
    }
    return false;
}

bool RowView::focusNextPrevChild(bool next) {
    return (m_form && hasFocus() && moveToField(next)) || QTreeView::focusNextPrevChild(next);
}

void RowView::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const {
    const Row& row = m_model->rowAt(index);
    if (row.highlighted) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().highlight);
        painter->drawRoundedRect(
            QRect(0, option.rect.y(), viewport()->width(), option.rect.height()), 5, 5);
        painter->restore();
    }
    QTreeView::drawRow(painter, option, index);
}

void RowView::mousePressEvent(QMouseEvent* event) {
    const QPersistentModelIndex index = indexAt(event->pos());
    QTreeView::mousePressEvent(event);
    if (!index.isValid() || event->button() != Qt::LeftButton) {
        return;
    }
    choose(index);
    if (index.isValid() && !m_model->cellAt(index).has<Cell::Rename>()) {
        activate(index);
    }
    m_pointed = QModelIndex();
    pointAt(index);
}

void RowView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The second click must not remove the row that has just slid under the pointer.
    const QModelIndex index = indexAt(event->pos());
    if (m_model->cellAt(index).has<Cell::Rename>()) {
        activate(index);
    }
}

void RowView::keyPressEvent(QKeyEvent* event) {
    const QPersistentModelIndex current = currentIndex();
    const QString typed = event->text().trimmed();
    const bool printable = !typed.isEmpty() && typed.front().isPrint();

    if (event->matches(QKeySequence::WhatsThis)) {
        explain(current);
        return;
    }
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: {
        const QModelIndex field = typedInRow<Cell::Check, Cell::Button>(*m_model, current);
        if (m_form && event->key() != Qt::Key_Space && m_model->cellAt(field).has<Cell::Check>()) {
            moveToField(true); // Enter runs through a form, and must tick nothing on its way
            return;
        }
        const bool onButton = m_model->cellAt(current).has<Cell::Remove>();
        if (field.isValid() || !m_model->cellAt(current).has<Cell::Rename>()) {
            activate(field.isValid() && !onButton ? field : QModelIndex(current));
        }
        return;
    }
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        removeOrClear(current);
        return;
    default:
        break;
    }

    if (const QModelIndex field = typedInRow(*m_model, current); printable && field.isValid()) {
        activate(field);
        if (QWidget* editor = indexWidget(field)) {
            QCoreApplication::sendEvent(editor, event);
        }
        return;
    }
    QTreeView::keyPressEvent(event);
    if (currentIndex().isValid() &&
        currentIndex().siblingAtColumn(0) != current.sibling(current.row(), 0)) {
        choose(currentIndex());
        m_pointed = QModelIndex();
        pointAt(currentIndex());
    }
}

void RowView::resizeEvent(QResizeEvent* event) {
    if (isCramped() != m_cramped) {
        applyWidths();
    }
    QTreeView::resizeEvent(event);
}

void RowView::showEvent(QShowEvent* event) {
    m_model->setWatched(true);
    QTreeView::showEvent(event);
}

void RowView::hideEvent(QHideEvent* event) {
    pointAt({});
    m_model->setWatched(false);
    QTreeView::hideEvent(event);
}

bool RowView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::HoverMove) {
        pointAt(indexAt(static_cast<QHoverEvent*>(event)->position().toPoint()));
    } else if (event->type() == QEvent::HoverLeave) {
        pointAt({});
    }
    return QTreeView::viewportEvent(event);
}

void RowView::focusInEvent(QFocusEvent* event) {
    const bool fresh = !currentIndex().isValid();
    QTreeView::focusInEvent(event);
    if (!fresh) {
        return;
    }
    // There is nothing to do on a heading or a label.
    const bool heading = m_model->rowAt(currentIndex()).kind == Row::Kind::Section;
    const QModelIndex row = heading ? indexBelow(currentIndex()) : currentIndex();
    const QModelIndex field = typedInRow(*m_model, row);
    setCurrentIndex(field.isValid() ? field : row);
}

void RowView::focusOutEvent(QFocusEvent* event) {
    pointAt({});
    QTreeView::focusOutEvent(event);
}

void RowView::explain(const QModelIndex& index) {
    QStringList tips;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        tips << cells().tipOf(index.siblingAtColumn(column)).trimmed().split('\n');
    }
    tips.removeAll(QString());
    tips.removeDuplicates();
    QToolTip::showText(viewport()->mapToGlobal(visualRect(index).center()),
                       plainTip(tips.join('\n')), this);
}

void RowView::pointAt(const QModelIndex& index) {
    const QModelIndex first = index.siblingAtColumn(0);
    if (first == m_pointed && first.isValid()) {
        return;
    }
    m_pointed = first;
    const Preview& preview = m_model->rowAt(first).preview;
    m_preview = preview ? preview() : PreviewHandle();
}

void RowView::arrange(const QModelIndex& parent) {
    for (int position = 0; position < m_model->rowCount(parent); ++position) {
        const QModelIndex index = m_model->index(position, 0, parent);
        const Row& row = m_model->rowAt(index);

        const bool spans = row.cells.size() == 1 && m_model->columnCount() > 1;
        if (spans != isFirstColumnSpanned(position, parent)) {
            setFirstColumnSpanned(position, parent, spans);
        }
        // Only when the choice moves: a refresh must not take the cursor from a field elsewhere.
        if (row.select && row.highlighted && std::exchange(m_chosen, index) != index &&
            currentIndex().siblingAtColumn(0) != index) {
            setCurrentIndex(index);
        }
        if (row.kind == Row::Kind::Section) {
            expand(index);
            arrange(index);
        }
    }
}

bool RowView::isCramped() const {
    constexpr double leastForNames = 8;
    const double wanted = std::reduce(m_widths.begin(), m_widths.end(), leastForNames);
    return !isHeaderHidden() && m_widths.value(0) == 0 &&
           ems(this, wanted) > maximumViewportSize().width();
}

void RowView::applyWidths() {
    // A table scrolls sideways sooner than its names are squeezed out.
    constexpr double usualForNames = 12;
    m_cramped = isCramped();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const double width = column == 0 && m_cramped ? usualForNames : m_widths.value(column);
        header()->setSectionResizeMode(column,
                                       width > 0 ? QHeaderView::Fixed : QHeaderView::Stretch);
        if (width > 0) {
            header()->resizeSection(column, ems(this, width));
        }
    }
}

void RowView::choose(const QModelIndex& index) {
    // A copy, since choosing replaces the row that holds it.
    if (const auto select = m_model->rowAt(index).select) {
        select();
    }
}

void RowView::activate(const QModelIndex& index) {
    // A copy, since an edit replaces the cell.
    const Cell cell = m_model->cellAt(index);
    if (cell.has<std::monostate>()) {
        const QModelIndex first = index.siblingAtColumn(0);
        setExpanded(first, !isExpanded(first) || m_model->rowAt(index).kind == Row::Kind::Section);
    } else if (const auto* check = cell.as<Cell::Check>()) {
        check->set(!check->checked);
    } else if (const auto* button = cell.as<Cell::Button>()) {
        button->press();
    } else {
        setCurrentIndex(index);
        edit(index, AllEditTriggers, nullptr);
    }
}

void RowView::removeOrClear(const QModelIndex& index) {
    if (const QModelIndex button = fieldInRow<Cell::Remove>(*m_model, index); button.isValid()) {
        activate(button);
    } else {
        m_model->setData(fieldInRow<Cell::Number>(*m_model, index), QString());
    }
}

QWidget* inCard(RowView* view, const char* name, bool withHeader) {
    view->setObjectName(name);
    view->setHeaderHidden(!withHeader);
    return card(down({view}), 6);
}

} // namespace yunque
