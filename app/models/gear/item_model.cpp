#include "app/models/gear/item_model.h"

#include "app/text/strings.h"

namespace yunque {

namespace {

/// A card is narrow.
void wrapNames(Row& row) {
    row.cells.front().wraps = row.kind != Row::Kind::Section;
    std::ranges::for_each(row.children, wrapNames);
}

} // namespace

ItemModel::ItemModel(Selection& selection, const Catalogs& catalogs, const Advisor& advisor)
    : PlanModel(selection), m_figures({selection, *this, catalogs, advisor}),
      m_lines({selection, *this, catalogs, advisor}) {
    connect(&advisor.lines, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Row> ItemModel::rows() {
    if (selection().item() == nullptr) {
        return {
            noticeRow("hint", "armor", tr("Nothing is worn yet"),
                      tr("Click an empty slot on the left, or press Ctrl+G, and type part of an "
                         "item's name. You can also paste an item's text with Ctrl+V."))};
    }
    std::vector<Row> list = m_figures.rows();
    for (const LineKind& kind : game().lineKinds) {
        if (std::optional<Row> rows = m_lines.kindSection(kind)) {
            list.push_back(*std::move(rows));
        }
    }
    for (Row& row : list) {
        wrapNames(row);
    }
    return list;
}

QString ItemModel::subject() const {
    const Item* selected = selection().item();
    return PlanModel::subject() + '/' + (selected == nullptr ? QString() : qs(selected->id));
}

} // namespace yunque
