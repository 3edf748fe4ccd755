// The selected item: its own figures as the tooltip shows them, and each kind of line that it
// takes.
#pragma once

#include "app/models/gear/item_figure_rows.h"
#include "app/models/gear/item_line_rows.h"
#include "app/models/plan_model.h"

namespace yunque {

class ItemModel : public PlanModel {
    Q_OBJECT

public:
    ItemModel(Selection& selection, const Catalogs& catalogs, const Advisor& advisor);

protected:
    std::vector<Cell> headings() const override { return LineFields::headings(); }
    std::vector<Row> rows() override;
    QString subject() const override;

private:
    ItemFigureRows m_figures;
    ItemLineRows m_lines;
};

} // namespace yunque
