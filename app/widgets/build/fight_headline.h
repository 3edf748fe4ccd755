// The headline of a whole fight: who wins a duel from a fresh start, and who wins a long fight.
#pragma once

#include "app/document/results.h"

#include <QFrame>

class QLabel;

namespace yunque {

class DuelBar;
class HeadlineFigure;

class FightHeadline : public QFrame {
    Q_OBJECT

public:
    FightHeadline(const Document& document, Results& results);

private:
    void showFight();
    void showDuel();

    const Document& m_document;
    const Results& m_results;
    QLabel* m_duel;
    QLabel* m_duelDetail;
    DuelBar* m_bar;
    QWidget* m_duelPart = nullptr;
    QLabel* m_verdict; ///< where there is no duel
    QLabel* m_longFight;
    HeadlineFigure* m_edge;
    HeadlineFigure* m_dealt;
    HeadlineFigure* m_taken;
};

} // namespace yunque
