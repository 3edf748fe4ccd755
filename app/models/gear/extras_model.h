// The bonus lines that are not on an item: pets, mounts, potions and the like.
#pragma once

#include "app/models/gear/line_fields.h"
#include "app/models/plan_model.h"

namespace yunque {

class ExtrasModel : public PlanModel {
    Q_OBJECT

public:
    using PlanModel::PlanModel;

protected:
    std::vector<Cell> headings() const override { return LineFields::headings(); }
    std::vector<Row> rows() override;

private:
    std::vector<Row> listRows(const QString& prefix, const LineFields::Lines& lines,
                              const std::vector<Line>& shown);

    LineFields m_lines{selection(), *this};
};

} // namespace yunque
