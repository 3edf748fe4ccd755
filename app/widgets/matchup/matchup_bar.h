// "Brasa uses Normal hit on Sombra": the sentence that every result is about.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace yunque {

class MatchupBar : public QWidget {
    Q_OBJECT

public:
    explicit MatchupBar(Planner& planner);

Q_SIGNALS:
    void rulesRequested();

private:
    void follow();

    Planner& m_planner;
    QComboBox* m_attacker;
    QComboBox* m_attack;
    QComboBox* m_target;
    QComboBox* m_variant;
    QToolButton* m_rules;
};

} // namespace yunque
