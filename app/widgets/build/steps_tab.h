// One hit, step by step, at the roll and with the chances that the user picks.
#pragma once

#include "app/document/planner.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace yunque {

class StepsTab : public QWidget {
    Q_OBJECT

public:
    explicit StepsTab(Planner& planner);

private:
    void follow();
    void makeChanceBoxes(const QStringList& ids);
    void choosePath();

    Planner& m_planner;
    QComboBox* m_roll;
    QWidget* m_chanceBar;
    QLabel* m_note;
    QList<QCheckBox*> m_chances; ///< each named after its step
};

} // namespace yunque
