// How a long computation stands: a sentence, a line under it, its progress, and Cancel.
#pragma once

#include "app/document/computation.h"
#include <QFrame>

class QLabel;
class QProgressBar;
class QToolButton;

namespace yunque {

class StatusCard : public QFrame {
    Q_OBJECT

public:
    /// Its parts are named after `name`. `extras` stand beside the sentence.
    StatusCard(const QString& name, Computation& work, const QList<QWidget*>& extras = {});

    /// Work that is not `finished` can be started again.
    void setStatus(const QString& status, const QString& detail, bool finished);

private:
    Computation& m_work;
    QLabel* m_status;
    QLabel* m_detail;
    QProgressBar* m_progress;
    QToolButton* m_run;
};

} // namespace yunque
