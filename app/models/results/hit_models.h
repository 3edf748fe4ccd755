// The two tables about the current hit: its steps, and its kinds.
#pragma once

#include "app/document/results.h"
#include "app/models/plan_model.h"

namespace yunque {

/// A row's key is its step's id.
class StepsModel : public PlanModel {
    Q_OBJECT

public:
    enum Column { Name, Working, Value, Source };

    StepsModel(Selection& selection, const Results& results);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const Results& m_results;
};

class KindsModel : public RowModel {
    Q_OBJECT

public:
    KindsModel(const Document& document, const Results& results);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const Document& m_document;
    const Results& m_results;
};

} // namespace yunque
