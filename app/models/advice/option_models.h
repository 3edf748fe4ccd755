// MU's main decision, reflect against reduction against rate; and the figures that its guide leaves
// out, from two readings of the character window.
#pragma once

#include "app/document/designer.h"
#include "app/models/plan_model.h"
#include "core/games/server_rules.h"

namespace yunque {

class OptionTrialsModel : public PlanModel {
    Q_OBJECT

public:
    OptionTrialsModel(Selection& selection, const Designer& designer);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    using Trials = std::vector<const OptionTrial*>;

    /// The worn set, and then each option on that many pieces.
    Trials on(std::size_t pieces) const;
    Row scoreRow(const QString& key, const QString& name, const Trials& trials) const;
    std::vector<Row> detailRows(const Trials& trials) const;

    const Designer& m_designer;
};

class ReadingsModel : public PlanModel {
    Q_OBJECT

public:
    using PlanModel::PlanModel;

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Cell readingField(std::size_t place);
    bool apply(const EditableRule& rule, double perPoint);

    std::size_t m_rule = 0;
    std::array<std::optional<double>, 4> m_readings; ///< the stat and the total, twice
    std::vector<EditableRule> m_rules;
};

} // namespace yunque
