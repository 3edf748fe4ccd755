// "Brasa uses Normal hit on Sombra": the sentence that every result is about.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QComboBox;

namespace yunque {

class MatchupBar : public QWidget {
    Q_OBJECT

public:
    explicit MatchupBar(Planner& planner);

private:
    void follow();

    Planner& m_planner;
    QComboBox* m_attacker;
    QComboBox* m_attack;
    QComboBox* m_target;
};

} // namespace yunque
