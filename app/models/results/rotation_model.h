// What each side's damage is made of in a whole fight, with a tick on each skill that it uses.
#pragma once

#include "app/document/results.h"
#include "app/models/plan_model.h"

namespace yunque {

/// A part's row has the key "attacker/" or "target/" and its id.
class RotationModel : public PlanModel {
    Q_OBJECT

public:
    enum Column { Name, Damage, Cooldown, Share, Note };

    RotationModel(Selection& selection, const Results& results);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;
    QString subject() const override { return {}; }

private:
    Row sideSection(Side side) const;
    Row partRow(Side side, const FightPart& part) const;
    bool setUsed(Side side, const std::string& skill, bool used) const;

    const Computed<MatchupInput, Results::Fight>& m_fight;
};

} // namespace yunque
