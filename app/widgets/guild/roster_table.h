// The roster as a spreadsheet: it sorts, filters, and takes and gives blocks of cells.
#pragma once

#include "app/models/guild/members_model.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace yunque {

class RosterTable : public QTableView {
    Q_OBJECT

public:
    RosterTable(const Selection& selection, const Catalogs& catalogs, const Guild& guild);

    MembersModel& members() const { return *m_members; }
    void filter(const QString& text);

    /// As a click on its heading does: a second time turns the order round.
    void sortByCurrentColumn();

    /// Rows of `members`, in the order shown.
    std::vector<int> selectedMembers() const;

    /// As it is sorted and filtered, with its headings and without the flags.
    Grid shown() const;

    /// With the headings, if whole columns are selected.
    void copy() const;

    /// False for text of another kind than the selected cells hold, and for lines with none
    /// selected.
    bool takes(const QString& text) const;

    /// From the current cell on; a lone value fills the selection.
    void paste(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitColumns();
    MembersModel::Edit editAt(const QModelIndex& index, const GridCell& value) const;
    void fillSelection(const GridCell& value, const QString& description);

    Document& m_document;
    MembersModel* m_members;
    QSortFilterProxyModel* m_sorted;
};

} // namespace yunque
