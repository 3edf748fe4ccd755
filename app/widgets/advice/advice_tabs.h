// The tabs that are a list or two over one computation.
#pragma once

#include "app/document/advisor.h"
#include "app/document/line_up.h"
#include "app/document/rival_reading.h"

#include "app/document/designer.h"
#include <QCoreApplication>

class QWidget;

namespace yunque {

class AdviceTabs {
    Q_DECLARE_TR_FUNCTIONS(AdviceTabs)

public:
    static QWidget* bestBonus(Selection& selection, Advisor& advisor, Designer& designer);
    static QWidget* combo(Selection& selection, LineUp& lineUp);
    static QWidget* readRival(Selection& selection, RivalReading& reading);
};

} // namespace yunque
