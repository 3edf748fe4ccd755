// The edited character's totals that are past a cap, under the charts.
#pragma once

#include "app/document/selection.h"

#include <QFrame>

class QLabel;

namespace yunque {

/// Hidden while nothing is wasted.
class WasteStrip : public QFrame {
    Q_OBJECT

public:
    explicit WasteStrip(const Selection& selection);

private:
    void follow();

    const Selection& m_selection;
    QLabel* m_text;
};

} // namespace yunque
