// A figure that MU's guide leaves out, from two readings of the character window.
#pragma once

#include "app/models/plan_model.h"
#include "core/games/server_rules.h"

namespace yunque {

class ReadingsModel : public PlanModel {
    Q_OBJECT

public:
    using PlanModel::PlanModel;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Cell readingField(std::optional<double> View::Readings::* reading);
    bool apply(const EditableRule& rule, double perPoint);

    std::vector<EditableRule> m_rules;
};

} // namespace yunque
