// Reading a rival: the hits seen, the stats in doubt, and the values that fit.
#pragma once

#include "app/models/plan_model.h"
#include "core/analysis/fit.h"

#include <QTimer>

namespace yunque {

class FitModel : public PlanModel {
    Q_OBJECT

public:
    FitModel(Planner& planner, QObject* parent);

    /// It computes only while its tab is on screen.
    void setActive(bool active);

protected:
    std::vector<Cell> headings() const override { return {{}, {}, {}, {}}; }
    std::vector<Row> rows() override;
    QString subject() const override { return {}; }

private:
    Row hitsRow();
    Row sideRow();
    Row unknownRow(std::size_t place);
    Cell rangeField(std::size_t place);
    Cell stepField(std::size_t place);
    std::vector<Row> fitRows();
    QString summary() const;
    Row fitRow(std::size_t rank);
    QString valueText(std::size_t place, Whole value) const;

    /// Always true, for a cell's `apply` to return.
    bool start();

    FitRequest m_request;
    bool m_active = false;
    std::optional<Result<std::vector<Fit>>> m_fits;
    std::shared_ptr<std::atomic<Whole>> m_tried;
    QTimer m_ticks;
    LatestJob m_job;
};

} // namespace yunque
