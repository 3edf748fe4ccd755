// Gear sets or characters side by side, in the matchup that is selected.
#pragma once

#include "app/document/comparison.h"
#include "app/models/row.h"

#include <QWidget>

namespace yunque {

class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(Selection& selection, Comparison& comparison);

private:
    QWidget* makeChooser();
    QWidget* makeTable();
    Choice sideChoice(Side side) const;

    Selection& m_selection;
    Comparison& m_comparison;
};

} // namespace yunque
