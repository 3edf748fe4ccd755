// A heat map as a table model.
#pragma once

#include "app/text/heat_map.h"

#include <QAbstractTableModel>

namespace yunque {

class HeatMapModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const HeatMap& map() const { return m_map; }
    void setMap(HeatMap map);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : m_map.rows();
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : m_map.columns();
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    HeatMap m_map;
};

} // namespace yunque
