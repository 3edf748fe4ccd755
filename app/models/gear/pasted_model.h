// A pasted item's text, line by line, with what each was read as.
#pragma once

#include "app/io/tooltip/tooltip.h"
#include "app/models/row_model.h"

namespace yunque {

class PastedModel : public RowModel {
    Q_OBJECT

public:
    void show(std::vector<PastedItem::Part> parts);

protected:
    std::vector<Cell> headings() const override;
    std::vector<Row> rows() override;

private:
    std::vector<PastedItem::Part> m_parts;
};

} // namespace yunque
