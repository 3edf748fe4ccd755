// One hit, step by step, at the roll and with the chances that the user picks.
#pragma once

#include "app/document/results.h"

#include <QWidget>

class QCheckBox;

class QLabel;

namespace yunque {

class ChoiceBox;

class StepsTab : public QWidget {
    Q_OBJECT

public:
    StepsTab(Selection& selection, Results& results);

private:
    void follow();
    void makeChanceBoxes(const QStringList& ids);
    void chooseChances();

    Selection& m_selection;
    const Results& m_results;
    ChoiceBox* m_roll;
    QWidget* m_chanceBar;
    QLabel* m_note;
    QList<QCheckBox*> m_chances; ///< each named after its step
};

} // namespace yunque
