// "Improve Brasa for edge, against everyone": what advice is measured by.
#pragma once

#include "app/document/advisor.h"
#include "app/models/row.h"

#include <QFrame>

class QLabel;

namespace yunque {

class ChoiceBox;

class GoalBar : public QFrame {
    Q_OBJECT

public:
    GoalBar(Selection& selection, const Advisor& advisor);

private:
    std::vector<Choice> goals() const;
    std::vector<Choice> rivals() const;
    std::vector<Choice> answers() const;
    QString meaning() const;
    void follow();

    Selection& m_selection;
    const Advisor& m_advisor;
    QLabel* m_title;
    QLabel* m_lead;
    ChoiceBox* m_answer;
    QLabel* m_meaning;
};

} // namespace yunque
