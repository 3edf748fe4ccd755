// The catalogues of the open plan's game, each with what its import did not understand.
#pragma once

#include "app/document/catalogs.h"
#include "app/models/row_model.h"

namespace yunque {

/// An imported catalogue's row has its name as its key.
class CatalogsModel : public RowModel {
    Q_OBJECT

public:
    CatalogsModel(const Document& document, const Catalogs& catalogs);

Q_SIGNALS:
    void removalRequested(int index);

protected:
    std::vector<Cell> headings() const override { return {{}, {}, {}}; }
    std::vector<Row> rows() override;

private:
    Row catalogRow(int index);

    const Document& m_document;
    const Catalogs& m_catalogs;
};

} // namespace yunque
