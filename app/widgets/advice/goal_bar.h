// "For damage, against a rival who answers with its normal hit": what advice is measured by.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace yunque {

class GoalBar : public QWidget {
    Q_OBJECT

public:
    /// Its boxes are named `name` and "_goal" or "_answer".
    GoalBar(Planner& planner, const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();

    Planner& m_planner;
    QComboBox* m_goal;
    QLabel* m_lead;
    QComboBox* m_answer;
    QLabel* m_meaning;
};

} // namespace yunque
