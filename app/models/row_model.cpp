#include "app/models/row_model.h"

#include "app/text/strings.h"

#include <QSet>

#include <QScopedValueRollback>
#include <algorithm>
#include <tuple>

namespace yunque {
namespace {

bool lookAlike(const std::vector<Cell>& left, const std::vector<Cell>& right) {
    return std::ranges::equal(left, right, &Cell::looksLike);
}

} // namespace

bool Cell::looksLike(const Cell& other) const {
    const auto shown = [](const Cell& c) {
        return std::tie(c.text, c.detail, c.tip, c.icon, c.tone, c.iconTone, c.series, c.bar,
                        c.bold);
    };
    return shown(*this) == shown(other) && editor.index() == other.editor.index() &&
           editText() == other.editText() && isChecked() == other.isChecked();
}

RowModel::RowModel(QObject* parent)
    : QAbstractItemModel(parent), m_root(std::make_unique<Node>()) {}

const Row& RowModel::rowAt(const QModelIndex& index) const {
    return nodeAt(index).row;
}

const Cell& RowModel::cellAt(const QModelIndex& index) const {
    static const Cell empty;
    const std::vector<Cell>& cells = rowAt(index).cells;
    return index.isValid() && index.column() < std::ssize(cells) ? cells[index.column()] : empty;
}

QModelIndex RowModel::indexOfKey(const QString& key, int column) const {
    const Node* node = find(*m_root, key);
    return node == nullptr ? QModelIndex() : indexOf(*node, column);
}

void RowModel::setWatched(bool watched) {
    m_watched = watched;
    if (m_stale) {
        refresh();
    }
}

void RowModel::refresh() {
    m_stale = !m_watched;
    if (m_stale) {
        return;
    }
    const QScopedValueRollback refreshing(m_refreshing, true);
    std::vector<Cell> newHeadings = headings();
    const QString newSubject = subject();

    if (newSubject != m_subject || !lookAlike(newHeadings, m_headings)) {
        std::unique_ptr<Node> root = makeNode({.children = rows()}, nullptr, 0);
        beginResetModel();
        m_subject = newSubject;
        m_headings = std::move(newHeadings);
        m_root.swap(root);
        endResetModel();
    } else {
        merge(*m_root, rows());
    }
    Q_EMIT refreshed();
}

QModelIndex RowModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOf(*nodeAt(parent).children[row], column)
                                         : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(*nodeAt(child).parent) : QModelIndex();
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(nodeAt(parent).children.size());
}

int RowModel::columnCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(m_headings.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Cell& cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return cell.text;
    case Qt::EditRole:
        return cell.editText();
    case Qt::ToolTipRole:
        return plainTip(cell.tip);
    case Qt::AccessibleTextRole:
        return cell.text.isEmpty() ? cell.tip : cell.text;
    case Qt::AccessibleDescriptionRole:
        return cellAt(index.siblingAtColumn(0)).text + ' ' + cell.detail;
    case Qt::CheckStateRole:
        return cell.has<Cell::Check>() ? QVariant(cell.isChecked() ? Qt::Checked : Qt::Unchecked)
                                       : QVariant();
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Cell& heading = m_headings[section];
    switch (role) {
    case Qt::DisplayRole:
        return heading.text;
    case Qt::ToolTipRole:
        return plainTip(heading.tip);
    case Qt::TextAlignmentRole:
        return ((heading.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    default:
        return {};
    }
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    const Qt::ItemFlags plain =
        Qt::ItemIsEnabled | Qt::ItemIsSelectable |
        (rowAt(index).itemId.empty() ? Qt::NoItemFlags : Qt::ItemIsDragEnabled);
    const Cell& cell = cellAt(index);
    if (cell.has<Cell::Check>()) {
        return plain | Qt::ItemIsUserCheckable;
    }
    return cell.as<Cell::Text>() != nullptr || cell.as<Cell::Pick>() != nullptr
               ? plain | Qt::ItemIsEditable
               : plain;
}

bool RowModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    // A copy, since the edit replaces the cell.
    const Cell cell = cellAt(index);
    if (role == Qt::CheckStateRole && cell.has<Cell::Check>()) {
        return cell.as<Cell::Check>()->set(value.toInt() == Qt::Checked);
    }
    return role == Qt::EditRole && cell.as<Cell::Text>() != nullptr &&
           cell.as<Cell::Text>()->set(value.toString());
}

std::unique_ptr<RowModel::Node> RowModel::makeNode(Row row, Node* parent, int position) {
    std::vector<Row> children = std::exchange(row.children, {});
    auto node = std::make_unique<Node>(Node{std::move(row), parent, position});
    for (Row& child : children) {
        const auto next = static_cast<int>(node->children.size());
        node->children.push_back(makeNode(std::move(child), node.get(), next));
    }
    return node;
}

void RowModel::renumber(Node& parent) {
    int position = 0;
    for (const std::unique_ptr<Node>& child : parent.children) {
        child->position = position++;
    }
}

const RowModel::Node* RowModel::find(const Node& parent, const QString& key) {
    for (const std::unique_ptr<Node>& child : parent.children) {
        if (const Node* found = child->row.key == key ? child.get() : find(*child, key)) {
            return found;
        }
    }
    return nullptr;
}

const RowModel::Node& RowModel::nodeAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Node*>(index.internalPointer()) : *m_root;
}

QModelIndex RowModel::indexOf(const Node& node, int column) const {
    return node.parent == nullptr ? QModelIndex() : createIndex(node.position, column, &node);
}

void RowModel::merge(Node& parent, std::vector<Row> rows) {
    std::vector<std::unique_ptr<Node>>& nodes = parent.children;

    QSet<QString> keys;
    for (const Row& row : rows) {
        keys.insert(row.key);
    }
    for (auto position = static_cast<int>(nodes.size()) - 1; position >= 0; --position) {
        if (!keys.contains(nodes[position]->row.key)) {
            remove(parent, position, position);
        }
    }

    const QModelIndex parentIndex = indexOf(parent);
    for (int position = 0; position < std::ssize(rows); ++position) {
        Row& row = rows[position];
        const auto place = nodes.begin() + position;
        const auto existing = std::find_if(
            place, nodes.end(), [&](const auto& node) { return node->row.key == row.key; });
        if (existing == nodes.end()) {
            beginInsertRows(parentIndex, position, position);
            nodes.insert(place, makeNode(std::move(row), &parent, position));
            renumber(parent);
            endInsertRows();
            continue;
        }
        if (existing != place) {
            const int from = (*existing)->position;
            beginMoveRows(parentIndex, from, from, parentIndex, position);
            std::rotate(place, existing, existing + 1);
            renumber(parent);
            endMoveRows();
        }
        update(*nodes[position], std::move(row));
    }
    if (nodes.size() > rows.size()) {
        remove(parent, static_cast<int>(rows.size()), static_cast<int>(nodes.size()) - 1);
    }
}

void RowModel::update(Node& node, Row row) {
    merge(node, std::exchange(row.children, {}));
    const bool same =
        node.row.highlighted == row.highlighted && lookAlike(node.row.cells, row.cells);
    node.row = std::move(row);
    if (!same) {
        Q_EMIT dataChanged(indexOf(node), indexOf(node, columnCount() - 1));
    }
}

void RowModel::remove(Node& parent, int first, int last) {
    beginRemoveRows(indexOf(parent), first, last);
    parent.children.erase(parent.children.begin() + first, parent.children.begin() + last + 1);
    renumber(parent);
    endRemoveRows();
}

} // namespace yunque
