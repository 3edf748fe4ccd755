// What the Optimize page searches for: how many sets, minimums, locked slots and other rivals.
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

} // namespace yunque
