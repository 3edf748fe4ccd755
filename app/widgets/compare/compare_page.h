// Gear sets or characters side by side, in the matchup that is selected.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QComboBox;

namespace yunque {

class ComparePage : public QWidget {
    Q_OBJECT

public:
    explicit ComparePage(Planner& planner);

private:
    QWidget* makeChooser();
    QWidget* makeTable();
    void showSides();

    Planner& m_planner;
    QComboBox* m_side;
};

} // namespace yunque
