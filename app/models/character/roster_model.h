// The plan's characters. Choosing one edits it.
#pragma once

#include "app/models/plan_model.h"

namespace yunque {

/// A row's key is its character's id.
class RosterModel : public PlanModel {
    Q_OBJECT

public:
    using PlanModel::PlanModel;

protected:
    std::vector<Cell> headings() const override { return {{.text = tr("Characters")}}; }
    std::vector<Row> rows() override;
    QString subject() const override { return {}; }
};

} // namespace yunque
