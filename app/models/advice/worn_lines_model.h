// The lines that the edited character wears, the least useful first.
#pragma once

#include "app/document/advisor.h"
#include "app/models/plan_model.h"

namespace yunque {

/// A row's key is its item's id and the line's place on it.
class WornLinesModel : public PlanModel {
    Q_OBJECT

public:
    WornLinesModel(Selection& selection, const Advisor& advisor);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row lineRow(const Item& item, const LineWorth& worth) const;

    const Computed<GoalInput, LineWorths>& m_lines;
};

} // namespace yunque
