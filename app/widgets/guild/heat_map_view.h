// Draws a heat map under its title and legend, on screen or as a picture.
#pragma once

#include "app/models/guild/heat_map_model.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace yunque {

class HeatMapView : public QWidget {
    Q_OBJECT

public:
    HeatMapView();

    const HeatMap& map() const { return m_model->map(); }

    /// `notice` is shown in the place of an empty map.
    void setMap(HeatMap map, const QString& notice = {});

    /// The whole map, however much of it is on screen.
    static QImage picture(const HeatMap& map, const QString& title);

Q_SIGNALS:
    void matchupChosen(const yunque::CharacterId& attacker, const yunque::CharacterId& target);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCells(QSize room);

    HeatMapModel* m_model;
    QTableView* m_table;
    QLabel* m_meaning;
    QLabel* m_legend;
};

} // namespace yunque
