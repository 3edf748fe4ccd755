// The Compare page's two tables: what to compare, and how those compare.
#pragma once

#include "app/document/comparison.h"
#include "app/models/row_model.h"

namespace yunque {

/// A row's key is its title.
class CandidatesModel : public RowModel {
    Q_OBJECT

public:
    CandidatesModel(const Selection& selection, Comparison& comparison);

protected:
    std::vector<Cell> headings() const override { return {{.text = tr("Compare")}}; }
    std::vector<Row> rows() override;

private:
    Comparison& m_comparison;
};

/// After the names, a column for each entrant. A figure comes with its difference from the first.
class CompareModel : public RowModel {
    Q_OBJECT

public:
    CompareModel(const Document& document, const Comparison& comparison);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    enum class Better { Higher, Lower };

    using Figure = std::function<std::optional<double>(const Comparison::Entrant&)>;

    std::vector<Row> resultRows() const;
    std::vector<Row> fightRows() const;
    std::vector<Row> brokenRuleRows() const;
    std::vector<Row> pieceRows() const;
    std::vector<Row> totalRows(bool differing) const;
    Row measureRow(const QString& key, const QString& name, const Figure& measure, int decimals,
                   Better better, bool inPercent = true) const;

    const Document& m_document;
    const Computed<Comparison::Input, std::vector<Comparison::Entrant>>& m_entrants;
};

} // namespace yunque
