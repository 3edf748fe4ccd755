// Who a character is, and its totals as the game shows them. A rival is typed here alone.
#pragma once

#include "app/models/character/identity_rows.h"
#include "app/models/plan_model.h"

namespace yunque {

/// A stat's row has the stat's id as its key.
class CharacterModel : public PlanModel {
    Q_OBJECT

public:
    enum Column { Name, Own, Shown };

    using PlanModel::PlanModel;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    std::vector<Row> playerRows();
    std::vector<Row> monsterRows() const;
    Row statsSection(std::vector<Row> rows) const;
    Row statRow(StatIndex index, std::optional<double> shown) const;
    Row unknownStatRow(const std::string& id) const;
    Row addStatRow();

    IdentityRows m_identity{selection()};
    QString m_addedFor;
    std::vector<StatIndex> m_added; ///< rows that stay while they are blank
};

} // namespace yunque
