// The catalogues of the open plan's game, each with what its import did not understand.
#pragma once

#include "app/document/planner.h"
#include "app/models/row_model.h"

namespace yunque {

/// An imported catalogue's row has its name as its key.
class CatalogsModel : public RowModel {
    Q_OBJECT

public:
    explicit CatalogsModel(Planner& planner);

Q_SIGNALS:
    void removalRequested(int index);

protected:
    std::vector<Cell> headings() const override { return {{}, {}, {}}; }
    std::vector<Row> rows() override;

private:
    Row catalogRow(int index);

    Planner& m_planner;
};

} // namespace yunque
