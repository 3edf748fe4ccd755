// The Compare page's two tables: what to compare, and how those compare.
#pragma once

#include "app/document/planner.h"
#include "app/models/row_model.h"

namespace yunque {

/// A row's key is its title.
class CandidatesModel : public RowModel {
    Q_OBJECT

public:
    CandidatesModel(Comparison& comparison, QObject* parent);

protected:
    std::vector<Cell> headings() const override { return {{.text = tr("Compare")}}; }
    std::vector<Row> rows() override;

private:
    Comparison& m_comparison;
};

/// After the names, a column for the first entrant, and for each other its value and its
/// difference from the first.
class CompareModel : public RowModel {
    Q_OBJECT

public:
    CompareModel(const Planner& planner, QObject* parent);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    enum class Better { Higher, Lower };

    using Figure = std::function<std::optional<double>(const Comparison::Entrant&)>;

    std::vector<Row> resultRows() const;
    std::vector<Row> totalRows(bool differing) const;
    Row measureRow(const QString& key, const QString& name, const Figure& measure, int decimals,
                   Better better) const;

    const Planner& m_planner;
};

} // namespace yunque
