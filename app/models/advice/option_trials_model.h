// MU's main decision, reflect against reduction against rate.
#pragma once

#include "app/document/designer.h"
#include "app/models/plan_model.h"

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

} // namespace yunque
