// The four figures that are always on screen.
#pragma once

#include "app/document/results.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace yunque {

class Headline : public QFrame {
    Q_OBJECT

public:
    Headline(const Selection& selection, Results& results);

private:
    struct Figure {
        QLabel* title = nullptr;
        QLabel* value = nullptr;
        QLabel* detail = nullptr;

        void show(const QString& text, const QString& detailText = {},
                  const QString& tip = {}) const;
    };

    Figure addFigure(const char* name, const QString& title, int stretch);
    void showHit();
    void showKill();

    const Selection& m_selection;
    const Results& m_results;
    QBoxLayout* m_figures;
    Figure m_mean;
    Figure m_range;
    Figure m_kill;
    Figure m_last; ///< the game's highlight, or else the damage per second
};

} // namespace yunque
