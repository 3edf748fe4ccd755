// The headline of one attack: its four figures, and what it takes of the target.
#pragma once

#include "app/document/results.h"

#include <QFrame>

namespace yunque {

class HeadlineFigure;

class HitHeadline : public QFrame {
    Q_OBJECT

public:
    HitHeadline(const Selection& selection, Results& results);

private:
    void showHit();
    void showKill();

    const Selection& m_selection;
    const Results& m_results;

    HeadlineFigure* m_mean;
    HeadlineFigure* m_range;
    HeadlineFigure* m_kill;
    HeadlineFigure* m_last; ///< the game's highlight, or else the damage per second
};

} // namespace yunque
