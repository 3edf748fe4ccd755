// The rows that go with a gear set and are not items. Most games have none.
#pragma once

#include "app/models/gear/slots_model.h"

namespace yunque {

class SetFiguresModel : public PlanModel {
    Q_OBJECT

public:
    SetFiguresModel(Selection& selection, SlotsModel& slots)
        : PlanModel(selection), m_slots(slots) {}

protected:
    std::vector<Cell> headings() const override { return {{}, {}, {}}; }
    std::vector<Row> rows() override { return m_slots.setRows(); }

private:
    SlotsModel& m_slots;
};

} // namespace yunque
