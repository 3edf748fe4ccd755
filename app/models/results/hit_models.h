// The two tables about the current hit: its steps, and its kinds.
#pragma once

#include "app/document/planner.h"
#include "app/models/row_model.h"

namespace yunque {

/// A row's key is its step's id.
class StepsModel : public RowModel {
    Q_OBJECT

public:
    enum Column { Name, Working, Value, Source };

    StepsModel(const Planner& planner, QObject* parent);

    void showIdleSteps(bool show);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const Planner& m_planner;
    bool m_showIdle = false;
};

class KindsModel : public RowModel {
    Q_OBJECT

public:
    KindsModel(const Planner& planner, QObject* parent);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    const Planner& m_planner;
};

} // namespace yunque
