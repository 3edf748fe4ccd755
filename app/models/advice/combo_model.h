// A line-up of attacks by the matchup's attacker, and what they come to together.
#pragma once

#include "app/models/plan_model.h"
#include "core/analysis/combo.h"

namespace yunque {

/// An attack's row has its place as its key. Each attacker has its own line-up, which is not saved.
class ComboModel : public PlanModel {
    Q_OBJECT

public:
    ComboModel(Planner& planner, QObject* parent);

    /// It computes only while its tab is on screen.
    void setActive(bool active);
    bool busy() const { return m_job.busy(); }

    /// Nothing for an empty line-up.
    const std::optional<Result<Combo>>& combo() const { return m_combo; }

Q_SIGNALS:
    void comboChanged();

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;
    QString subject() const override { return {}; }

private:
    struct Entry {
        std::string attack;
        int times = 1;
        std::optional<double> mean;
    };

    std::vector<Entry>& entries();
    Row entryRow(std::size_t index);
    void start();

    std::map<std::string, std::vector<Entry>> m_entries; ///< by attacker
    bool m_active = false;
    std::optional<Result<Combo>> m_combo;
    LatestJob m_job;
};

} // namespace yunque
