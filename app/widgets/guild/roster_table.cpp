#include "app/widgets/guild/roster_table.h"

#include "app/models/cells.h"
#include "app/text/strings.h"
#include "app/widgets/look/notice.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

#include <QClipboard>
#include <QCompleter>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <set>

namespace yunque {
namespace {

/// As in a new plan: a character and its rival.
constexpr int fewMembers = 2;

class MemberCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* field = new QLineEdit(parent);
        field->setProperty("cell", true);
        if (const QStringList names = index.data(MembersModel::SuggestionsRole).toStringList();
            !names.isEmpty()) {
            field->setCompleter(new QCompleter(names, field));
            field->completer()->setCaseSensitivity(Qt::CaseInsensitive);
            field->completer()->setCompletionMode(QCompleter::InlineCompletion);
        }
        return field;
    }

    /// Figures arrive in the background, and must not wipe what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->property("filled").toBool()) {
            QStyledItemDelegate::setEditorData(editor, index);
            editor->setProperty("filled", true);
        }
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text, theme().of(static_cast<Tone>(
                                                     index.data(MembersModel::ToneRole).toInt())));
        option->font.setBold(index.column() == 0);
    }
};

/// Every word typed must be in one of the row's texts; case and accents do not matter.
class MemberFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void setWords(QStringList words) {
        m_words = std::move(words);
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        if (!static_cast<const MembersModel*>(sourceModel())->isMember(row)) {
            return false;
        }
        QString text;
        for (int column = 0; !m_words.isEmpty() && column < sourceModel()->columnCount();
             ++column) {
            text += folded(sourceModel()->index(row, column).data().toString()) + ' ';
        }
        return std::ranges::all_of(m_words,
                                   [&](const QString& word) { return text.contains(word); });
    }

private:
    QStringList m_words;
};

} // namespace

RosterTable::RosterTable(const Selection& selection, const Catalogs& catalogs, const Guild& guild)
    : m_document(selection.document()), m_members(new MembersModel(selection, catalogs, guild)),
      m_sorted(new MemberFilter(this)) {
    m_members->setParent(this);
    m_sorted->setSourceModel(m_members);
    m_sorted->setSortRole(MembersModel::SortRole);
    setModel(m_sorted);
    setObjectName("members");
    setAccessibleName(tr("Roster"));
    setItemDelegate(new MemberCells(this));
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);

    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(40);
    setSortingEnabled(true);

    connect(m_sorted, &QAbstractItemModel::modelReset, this, &RosterTable::fitColumns);
    fitColumns();
}

void RosterTable::filter(const QString& text) {
    static_cast<MemberFilter*>(m_sorted)->setWords(folded(text).split(' ', Qt::SkipEmptyParts));
}

void RosterTable::sortByCurrentColumn() {
    const int column = currentIndex().column();
    const bool rising =
        m_sorted->sortColumn() == column && m_sorted->sortOrder() == Qt::AscendingOrder;
    sortByColumn(column, rising ? Qt::DescendingOrder : Qt::AscendingOrder);
}

std::vector<int> RosterTable::selectedMembers() const {
    std::set<int> rows;
    for (const QModelIndex& index : selectedIndexes()) {
        rows.insert(index.row());
    }
    std::vector<int> members;
    members.reserve(rows.size());
    for (const int row : rows) {
        members.push_back(m_sorted->mapToSource(m_sorted->index(row, 0)).row());
    }
    return members;
}

Grid RosterTable::shown() const {
    Grid grid(static_cast<std::size_t>(m_sorted->rowCount()) + 1);
    for (int column = 0; column < m_sorted->columnCount(); ++column) {
        if (m_members->shownColumns()[column] == "flags") {
            continue;
        }
        grid.front().push_back({m_sorted->headerData(column, Qt::Horizontal).toString()});
        for (int row = 0; row < m_sorted->rowCount(); ++row) {
            const QModelIndex index = m_sorted->index(row, column);
            grid[row + 1].push_back(
                {index.data().toString(),
                 m_members->cell(m_sorted->mapToSource(index).row(), column).number});
        }
    }
    return grid;
}

void RosterTable::copy() const {
    std::set<int> columns;
    for (const QModelIndex& index : selectedIndexes()) {
        columns.insert(index.column());
    }
    const std::vector<int> rows = selectedMembers();

    Grid grid;
    if (rows.size() > 1 && std::ssize(rows) == m_sorted->rowCount() && columns.contains(0)) {
        grid.emplace_back();
        for (const int column : columns) {
            grid.back().push_back(
                {m_members->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()});
        }
    }
    for (const int row : rows) {
        grid.emplace_back();
        for (const int column : columns) {
            // As a bare number, an assumed figure would come back as given.
            const GridCell cell = m_members->cell(row, column);
            grid.back().push_back(isAssumed(cell) ? GridCell{cell.text} : cell);
        }
    }
    if (!grid.empty()) {
        QGuiApplication::clipboard()->setText(GridFile::toClipboard(grid));
    }
}

bool RosterTable::takes(const QString& text) const {
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty()
               ? !text.trimmed().contains('\n')
               : m_members->fits(GridFile::fromClipboard(text),
                                 std::min_element(selected.begin(), selected.end())->column());
}

void RosterTable::paste(const QString& text) {
    const Grid grid = GridFile::fromClipboard(text);
    const QModelIndexList selected = selectedIndexes();
    if (grid.empty() || selected.isEmpty()) {
        m_document.refuse(grid.empty() ? tr("There is nothing to paste.")
                                       : tr("Click the cell where the pasted ones should start."));
        return;
    }
    if (grid.size() == 1 && grid.front().size() == 1) {
        fillSelection(grid.front().front(), tr("paste cells"));
        return;
    }

    const QModelIndex corner = *std::min_element(selected.begin(), selected.end());
    std::vector<MembersModel::Edit> edits;
    for (int row = 0; row < std::ssize(grid); ++row) {
        for (int column = 0; column < std::ssize(grid[row]); ++column) {
            const QModelIndex index = m_sorted->index(corner.row() + row, corner.column() + column);
            if (index.isValid()) {
                edits.push_back(editAt(index, grid[row][column]));
            } else if (!grid[row][column].isEmpty()) {
                m_document.refuse(tr("The pasted cells run past the table. To add members, "
                                     "copy them with their row of headings."));
                return;
            }
        }
    }
    m_members->edit(edits, tr("paste cells"));
}

void RosterTable::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Delete) || event->key() == Qt::Key_Backspace) {
        fillSelection({}, tr("clear cells"));
    } else if (enter && state() != EditingState) {
        setCurrentIndex(moveCursor(MoveDown, {}));
    } else {
        QTableView::keyPressEvent(event);
    }
}

void RosterTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    const bool filteredOut = m_sorted->rowCount() == 0;
    if (!filteredOut && m_members->rowCount() > fewMembers) {
        return;
    }
    const Row notice =
        filteredOut ? noticeRow({}, "search", tr("Nothing matches"),
                                tr("Clear the filter to see everyone."))
                    : noticeRow({}, "guild", tr("Bring in your guild"),
                                tr("Import a spreadsheet, or paste your members' share codes with "
                                   "Ctrl+V. Export has a blank template to hand round."));
    QPainter painter(viewport());
    paintNotice(painter, notice.cells.front(), font(),
                viewport()->rect().adjusted(0, verticalHeader()->length() + ems(this, 4), 0, 0));
}

void RosterTable::fitColumns() {
    for (int column = 0; column < m_sorted->columnCount(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column) + ems(this, 1),
                                    horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::clamp(wanted, ems(this, 5.5), ems(this, 16)));
    }
}

MembersModel::Edit RosterTable::editAt(const QModelIndex& index, const GridCell& value) const {
    return {m_sorted->mapToSource(index).row(), m_members->shownColumns()[index.column()], value};
}

void RosterTable::fillSelection(const GridCell& value, const QString& description) {
    std::vector<MembersModel::Edit> edits;
    for (const QModelIndex& index : selectedIndexes()) {
        edits.push_back(editAt(index, value));
    }
    m_members->edit(edits, description);
}

} // namespace yunque
