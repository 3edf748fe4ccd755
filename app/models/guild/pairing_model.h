// Who of one team should take whom of the other, and who sits out.
#pragma once

#include "app/document/planner.h"
#include "app/models/row_model.h"
#include "core/analysis/pairing.h"

namespace yunque {

/// A pair's row has our member's name as its key.
class PairingModel : public RowModel {
    Q_OBJECT

public:
    explicit PairingModel(const Planner& planner) : m_planner(planner) {}

    /// From the guild's present matrix.
    void pair(const std::string& ours, const std::string& theirs);

    /// The pairs as lines for a chat.
    QString text() const;

Q_SIGNALS:
    void matchupChosen(const std::string& attacker, const std::string& target);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Cell memberCell(std::size_t place) const;
    Row pairRow(const Pair& pair);

    const Planner& m_planner;
    std::string m_ours;
    std::string m_theirs;
    std::shared_ptr<const Matrix> m_matrix; ///< the one that the pairs are of
    std::vector<Pair> m_pairs;
    LatestJob m_job;
};

} // namespace yunque
