// A character's skill levels and the buffs that are on it.
#pragma once

#include "app/models/character/passive_rows.h"
#include "app/models/plan_model.h"

namespace yunque {

class SkillsModel : public PlanModel {
    Q_OBJECT

public:
    enum Column { Name, Detail, Level };

    using PlanModel::PlanModel;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    /// The character's buffs, or its worn set's.
    using Buffs = std::vector<Buff>& (*)(Character&);

    std::vector<Row> skillRows() const;
    Row usualAttackRow() const;
    Cell levelField(const QString& what, const std::string& level, const SetText& set) const;

    /// `active` is null for a buff that is off.
    Row buffRow(Buffs buffs, const std::string& id, const Buff* active, bool fromOther) const;
    std::vector<Row> casterRows(Buffs buffs, const Buff& buff) const;
    Cell effectOf(const std::string& buff) const;

    PassiveRows m_passives{selection()};
};

} // namespace yunque
