// Chooses the edited character's gear set, and adds, copies, renames or deletes one.
#pragma once

#include "app/models/gear/slots_model.h"

#include <QWidget>

namespace yunque {

class SetBar : public QWidget {
    Q_OBJECT

public:
    SetBar(Selection& selection, SlotsModel& slots);

private:
    void askSetName(const QString& title, const QString& name,
                    const std::function<void(const QString&)>& use);
};

} // namespace yunque
