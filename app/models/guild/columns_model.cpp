#include "app/models/guild/columns_model.h"

#include "app/text/strings.h"

namespace yunque {

void ColumnsModel::search(const QString& text) {
    m_search = folded(text).simplified();
    refresh();
}

std::vector<Row> ColumnsModel::rows() {
    std::vector<Row> list;
    for (const MemberColumn& column : m_members.allColumns()) {
        const auto show = [this, id = column.id](bool on) {
            m_members.showColumn(id, on);
            refresh();
            return true;
        };
        if (column.id != "name" && folded(column.heading).contains(m_search)) {
            list.push_back(
                {column.id,
                 {{.text = column.heading,
                   .editor = Cell::Check{m_members.shownColumns().contains(column.id), show}}}});
        }
    }
    return list;
}

} // namespace yunque
