// "Brasa, Normal hit, against Sombra": the sentence that every result is about.
#pragma once

#include "app/document/selection.h"

#include "app/document/surveys.h"
#include <QWidget>

namespace yunque {

class ChoiceBox;

class MatchupBar : public QWidget {
    Q_OBJECT

public:
    MatchupBar(Selection& selection, Surveys& surveys);

Q_SIGNALS:
    void rulesRequested();

private:
    QWidget* characterBox(Side side);
    QWidget* setBox(Side side);
    QWidget* attackBox();
    QWidget* variantBox();
    void follow();

    Selection& m_selection;
    QWidget* m_rules;
    QWidget* m_monster;
    QList<ChoiceBox*> m_optional; ///< boxes that hide when there is nothing to choose
};

} // namespace yunque
