// "For damage, against a rival who answers with its normal hit": what advice is measured by.
#pragma once

#include "app/document/advisor.h"

#include <QWidget>

class QLabel;

namespace yunque {

class ChoiceBox;

class GoalBar : public QWidget {
    Q_OBJECT

public:
    /// Its boxes are named `name` and "_goal" or "_answer".
    GoalBar(Selection& selection, const Advisor& advisor, const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();

    Selection& m_selection;
    const Advisor& m_advisor;
    ChoiceBox* m_goal;
    QLabel* m_lead;
    ChoiceBox* m_answer;
    QLabel* m_meaning;
};

} // namespace yunque
