// The target's HP as a bar, cut into the mean hits that it takes to empty it.
#pragma once

#include "app/document/results.h"

#include <QWidget>

namespace yunque {

class HealthBar : public QWidget {
    Q_OBJECT

public:
    explicit HealthBar(const Results& results);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void paintHits(QPainter& painter, const QRectF& bar) const;

    const Results& m_results;
    QString m_whose;
    QString m_each;
    double m_share = 0; ///< of the HP, in one mean hit
};

} // namespace yunque
