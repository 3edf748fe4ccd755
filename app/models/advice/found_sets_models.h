// The sets that a search has found, and one of them slot by slot.
#pragma once

#include "app/models/plan_model.h"

namespace yunque {

/// A set's row has its rank, from 1, as its key.
class FoundSetsModel : public PlanModel {
    Q_OBJECT

public:
    FoundSetsModel(Planner& planner, QObject* parent);

    /// Null if nothing has been found.
    const FoundSet* chosen() const;

Q_SIGNALS:
    void chosenChanged();

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row setRow(std::size_t rank);

    std::size_t m_chosen = 0;
};

/// A row's key is its slot's id and its place in that slot.
class FoundPiecesModel : public PlanModel {
    Q_OBJECT

public:
    FoundPiecesModel(Planner& planner, const FoundSetsModel& sets, QObject* parent);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Cell itemCell(const Item* item) const;

    const FoundSetsModel& m_sets;
};

} // namespace yunque
