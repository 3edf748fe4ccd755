// The sets that a search has found, and one of them slot by slot.
#pragma once

#include "app/document/optimizer.h"
#include "app/models/plan_model.h"

namespace yunque {

/// A set's row has its rank, from 1, as its key.
class FoundSetsModel : public PlanModel {
    Q_OBJECT

public:
    FoundSetsModel(Selection& selection, const Optimizer& optimizer);

    /// Null if nothing has been found.
    const FoundSet* chosen() const;

Q_SIGNALS:
    void chosenChanged();

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Row setRow(std::size_t rank);

    const Computed<Optimizer::Input, Optimizer::Found>& m_search;

    std::size_t m_chosen = 0;
};

/// A row's key is its slot's id and its place in that slot.
class FoundPiecesModel : public PlanModel {
    Q_OBJECT

public:
    FoundPiecesModel(Selection& selection, const FoundSetsModel& sets, Advisor& advisor);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Cell itemCell(const Item* item) const;

    const FoundSetsModel& m_sets;
    Advisor& m_advisor;
};

} // namespace yunque
