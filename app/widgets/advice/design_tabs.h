// The tabs for what a player does not own yet.
#pragma once

#include "app/document/designer.h"
#include <QCoreApplication>

class QWidget;

namespace yunque {

class StatusCard;

class DesignTabs {
    Q_DECLARE_TR_FUNCTIONS(DesignTabs)

public:
    static QWidget* ideal(Selection& selection, Designer& designer);
    static QWidget* rerolls(Selection& selection, Designer& designer);
    static QWidget* options(Selection& selection, Designer& designer);

private:
    static void showIdeal(StatusCard& card, const Selection& selection, const Designer& designer);
    static void saveIdeal(QWidget* parent, Selection& selection, const Designer& designer);
};

} // namespace yunque
