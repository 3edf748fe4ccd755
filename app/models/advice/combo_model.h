// The combo's line-up, with what each attack does on average.
#pragma once

#include "app/document/line_up.h"
#include "app/models/plan_model.h"

namespace yunque {

/// An attack's row has its place as its key.
class ComboModel : public PlanModel {
    Q_OBJECT

public:
    ComboModel(Selection& selection, LineUp& lineUp);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;
    QString subject() const override { return {}; }

private:
    Row stepRow(std::size_t index, const View::ComboStep& step) const;

    LineUp& m_lineUp;
};

} // namespace yunque
