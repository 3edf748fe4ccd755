// The base of the models that edit what the view asks of a search.
#pragma once

#include "app/models/plan_model.h"

namespace yunque {

class OptionsModel : public PlanModel {
    Q_OBJECT

public:
    using PlanModel::PlanModel;

protected:
    using Values = StatValues& (*)(View&);

    /// A name, a value and a cross for each, with "least/" and its stat as its key.
    std::vector<Row> valueRows(Values values) const;

    /// Adds the stat unless it is there, and opens its value.
    bool addValue(Values values, const std::string& stat, double value);

    /// With a row that adds one, at today's total.
    std::vector<Row> minimumRows(Values values);
};

} // namespace yunque
