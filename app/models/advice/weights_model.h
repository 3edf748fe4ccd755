// What one more line of each bonus would gain, as ranked bars with the slots that take it.
#pragma once

#include "app/document/advisor.h"
#include "app/models/plan_model.h"

namespace yunque {

/// A bonus's row has its stat's id as its key.
class WeightsModel : public PlanModel {
    Q_OBJECT

public:
    enum Column { Name, Step, Gain, Bar, Note };

    WeightsModel(Selection& selection, const Advisor& advisor);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    static QString assumedNote();
    Row weightRow(const Weights& weights, const Weight& weight) const;

    /// Where gear takes the line, or why it is not worth taking.
    QString remark(const Weight& weight) const;

    const Advisor& m_advisor;
};

} // namespace yunque
