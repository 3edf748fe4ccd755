// The attacker's attacks side by side, and those that the player keeps of their own.
#pragma once

#include "app/document/surveys.h"
#include "app/models/plan_model.h"

namespace yunque {

/// A row's key is its attack's id.
class AttacksModel : public PlanModel {
    Q_OBJECT

public:
    AttacksModel(Selection& selection, const Surveys& surveys);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const Surveys& m_surveys;
};

/// A row's key is its place in the list.
class OwnAttacksModel : public PlanModel {
    Q_OBJECT

public:
    using PlanModel::PlanModel;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row attackRow(std::size_t place) const;
    Cell countField(std::size_t place, const QString& name,
                    std::optional<int> OwnAttack::* member) const;
    bool add();
};

} // namespace yunque
