// Two members against the guild's chosen rival, and the differences that make the gap between them.
#pragma once

#include "app/document/planner.h"
#include "app/models/row_model.h"

namespace yunque {

/// A difference's row has its stat's id as its key.
class WhyModel : public RowModel {
    Q_OBJECT

public:
    enum Column { Name, First, Second, Effect, Bar };

    explicit WhyModel(const Planner& planner);

    void explain(const Character& first, const Character& second, Measure measure);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    struct Explained {
        Fighter first;
        Fighter second;
        Measure measure = Measure::Dealt;
        Gap gap;
    };

    QString amount(double value, bool withSign) const;
    Row effectRow(const QString& key, Cell name, const QString& first, const QString& second,
                  double effect) const;
    Row differenceRow(const Difference& difference) const;
    Row worstRow(const Character& member) const;

    const Planner& m_planner;
    std::optional<Explained> m_explained;
    QString m_problem;
    LatestJob m_job;
};

} // namespace yunque
