// The Optimize page's three lists: what to search for, the sets found, and one of them slot by
// slot.
#pragma once

#include "app/models/plan_model.h"

namespace yunque {

class SearchOptionsModel : public PlanModel {
    Q_OBJECT

public:
    SearchOptionsModel(Planner& planner, QObject* parent);

protected:
    std::vector<Cell> headings() const override { return {{}, {}, {}}; }
    std::vector<Row> rows() override;

private:
    /// Always true, for a cell's `apply` to return.
    bool set(const std::function<void(SearchOptions&)>& edit) const;

    Cell tick(const QString& text, std::vector<std::string> SearchOptions::* list,
              const std::string& id) const;
    Row topRow() const;
    std::vector<Row> minimumRows();
    std::vector<Row> lockRows() const;
    std::vector<Row> rivalRows() const;
};

/// A set's row has its rank, from 1, as its key.
class FoundSetsModel : public PlanModel {
    Q_OBJECT

public:
    enum Column { Rank, Score, Change, Pieces, Save };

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
    enum Column { Slot, Worn, Found };

    FoundPiecesModel(Planner& planner, const FoundSetsModel& sets, QObject* parent);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    Cell itemCell(const Item* item) const;

    const FoundSetsModel& m_sets;
};

} // namespace yunque
