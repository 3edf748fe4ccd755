// Which of the compared builds hits harder, at each resistance and defence of their rival.
#pragma once

#include "app/document/comparison.h"

#include <QWidget>

namespace yunque {

class DamageMapView : public QWidget {
    Q_OBJECT

public:
    DamageMapView(const Document& document, Comparison& comparison);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Null while there is none.
    const DamageMap* map() const;

    QRectF plotArea() const;
    QPointF position(double x, double y) const;
    QRectF tileAt(std::size_t point) const;
    QString statText(StatRef stat, double value) const;
    QString tipAt(QPointF place) const;

    void paintTiles(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintRivals(QPainter& painter) const;
    void paintKey(QPainter& painter) const;

    const Document& m_document;
    const Computed<Comparison::MapInput, std::optional<DamageMap>>& m_map;
};

} // namespace yunque
