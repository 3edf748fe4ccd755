// What a player can farm, and what a party does to a boss.
#pragma once

#include "app/document/surveys.h"
#include "app/models/plan_model.h"

namespace yunque {

/// A row's key is its monster's place among those known.
class PreyModel : public PlanModel {
    Q_OBJECT

public:
    PreyModel(Selection& selection, Surveys& surveys);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    double secondsAlive(const Prey& prey) const; ///< with potions
    bool isWithinReach(const Prey& prey) const;
    Cell dangerCell(const Prey& prey) const;

    Surveys& m_surveys;
};

/// A member's row has its id as its key.
class HuntModel : public PlanModel {
    Q_OBJECT

public:
    HuntModel(Selection& selection, const Surveys& surveys);

    /// Whether those who come beat the boss together, and how soon.
    QString verdict() const;
    QString detail() const;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const Surveys& m_surveys;
};

} // namespace yunque
