// Every column that the roster can have, with a tick on those shown.
#pragma once

#include "app/models/guild/members_model.h"
#include "app/models/row_model.h"

namespace yunque {

/// A row's key is its column's id.
class ColumnsModel : public RowModel {
    Q_OBJECT

public:
    explicit ColumnsModel(MembersModel& members) : m_members(members) {}

    void search(const QString& text);

protected:
    std::vector<Cell> headings() const override { return {{}}; }
    std::vector<Row> rows() override;

private:
    MembersModel& m_members;
    QString m_search;
};

} // namespace yunque
