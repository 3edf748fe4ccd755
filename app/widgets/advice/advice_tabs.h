// The result tabs that say what to change, and the strip that previews an item.
#pragma once

#include "app/document/planner.h"

#include <QCoreApplication>

class QWidget;

namespace yunque {

class AdviceTabs {
    Q_DECLARE_TR_FUNCTIONS(AdviceTabs)

public:
    static QWidget* bestBonus(Planner& planner);
    static QWidget* combo(Planner& planner);
    static QWidget* readRival(Planner& planner);

    /// Hidden while there is nothing to preview.
    static QWidget* preview(const Planner& planner);
};

} // namespace yunque
