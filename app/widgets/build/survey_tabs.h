// The tabs that show a Surveys table.
#pragma once

#include "app/document/surveys.h"
#include <QCoreApplication>

class QWidget;

namespace yunque {

class SurveyTabs {
    Q_DECLARE_TR_FUNCTIONS(SurveyTabs)

public:
    static QWidget* attacks(Selection& selection, Surveys& surveys);
    static QWidget* farming(Selection& selection, Surveys& surveys);
    static QWidget* boss(Selection& selection, Surveys& surveys);

    /// Asks for a monster, a stone or a boss by its name.
    static void findMonster(QWidget* parent, const Selection& selection, const Surveys& surveys,
                            const std::function<bool(const Character&)>& choose);
};

} // namespace yunque
