// The best sets in the edited character's bag, beside the one that it wears.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace yunque {

class OptimizePage : public QWidget {
    Q_OBJECT

public:
    explicit OptimizePage(Planner& planner);

private:
    QWidget* makeStatus();
    QWidget* makeResults();
    void follow();
    QString detail() const;

    Planner& m_planner;
    QLabel* m_status;
    QLabel* m_detail;
    QProgressBar* m_progress;
    QToolButton* m_run;
};

} // namespace yunque
