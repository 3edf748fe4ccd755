// The four figures that are always on screen.
#pragma once

#include "app/document/planner.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace yunque {

class Headline : public QFrame {
    Q_OBJECT

public:
    explicit Headline(const Planner& planner);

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

    const Planner& m_planner;
    QBoxLayout* m_figures;
    Figure m_mean;
    Figure m_range;
    Figure m_kill;
    Figure m_last; ///< the game's highlight, or else the damage per second
};

} // namespace yunque
