#include "app/models/guild/heat_map_model.h"

#include "app/text/strings.h"

#include <QColor>

namespace yunque {

void HeatMapModel::setMap(HeatMap map) {
    beginResetModel();
    m_map = std::move(map);
    endResetModel();
}

QVariant HeatMapModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const HeatMap::Shade* shade = m_map.shade(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole:
        return m_map.text(index.row(), index.column());
    case Qt::ToolTipRole:
        return plainTip(
            tr("%1 against %2. Click to open it.")
                .arg(qs(m_map.attacker(index.row()).name), qs(m_map.target(index.column()).name)));
    case Qt::BackgroundRole:
        return shade == nullptr ? QVariant() : QColor(shade->fill);
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    default:
        return {};
    }
}

QVariant HeatMapModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool across = orientation == Qt::Horizontal;
    if (section < 0 || section >= (across ? columnCount() : rowCount()) ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const QString name = qs((across ? m_map.target(section) : m_map.attacker(section)).name);
    return role == Qt::DisplayRole ? name : plainTip(name);
}

} // namespace yunque
