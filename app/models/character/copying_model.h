// The two states of a character, copying it from the game and trying changes on it, and while it is
// being copied the steps that are left.
#pragma once

#include "app/models/plan_model.h"

namespace yunque {

class CopyingModel : public PlanModel {
    Q_OBJECT

public:
    enum class Step { Identity, Weapon, Gear, SetFigure, Totals };

    using PlanModel::PlanModel;

Q_SIGNALS:
    void stepChosen(yunque::CopyingModel::Step step);

protected:
    std::vector<Cell> headings() const override { return {{}}; }
    std::vector<Row> rows() override;
    QString subject() const override { return {}; }

private:
    Row stateRow(const QString& key, const QString& text, const QString& tip, bool copying) const;
    std::vector<Row> stepRows();
};

} // namespace yunque
