// The edited character's totals, each opening into its sources. What is flagged comes first.
#pragma once

#include "app/models/plan_model.h"

namespace yunque {

/// A total's row has the stat's id as its key.
class TotalsModel : public PlanModel {
    Q_OBJECT

public:
    enum Column { Name, Total, Cap, Note };

    using PlanModel::PlanModel;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row totalRow(StatIndex stat, const std::vector<Flag>& flags) const;
    Cell capBar(StatIndex stat) const;
    std::vector<Row> sourceRows(StatIndex stat) const;
};

} // namespace yunque
