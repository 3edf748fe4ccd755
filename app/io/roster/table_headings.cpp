#include "app/io/roster/table_headings.h"

#include <QSet>

namespace yunque {
namespace {

using State = ImportHeading::State;

struct Contents {
    int cells = 0;
    int percents = 0;
};

/// "Attack value" over percents alone can only be the percent stat.
QStringList meaningsOf(const HeadingIndex& index, const QString& text, Contents contents) {
    const bool allPercents = contents.cells > 0 && contents.percents == contents.cells;
    return index.find(allPercents && index.find(text).size() > 1 ? text + '%' : text);
}

/// Beside a column for the total, a heading that is exactly an id, such as "hp", is that stat.
void restoreIds(const TableContext& context, std::map<std::size_t, ImportHeading>& headings) {
    for (auto& entry : headings) {
        ImportHeading& heading = entry.second;
        const QString total = context.table.value("read_as_total", heading.text);
        if (!total.isEmpty() && std::ranges::any_of(headings, [&](const auto& other) {
                return other.second.columnId == "stat/" + total &&
                       other.second.text != heading.text;
            })) {
            heading.columnId = "stat/" + heading.text;
        }
    }
}

/// Of "Player" and "Character", or "Guild" and "Team", only the likelier one is read.
void keepLikeliest(const TableContext& context, std::map<std::size_t, ImportHeading>& headings,
                   const QString& columnId) {
    const QStringList synonyms = context.table.headings(columnId);
    const auto rank = [&](const ImportHeading* heading) {
        const QString key = tightKey(heading->text);
        return std::ranges::find_if(
                   synonyms, [&](const QString& one) { return key.startsWith(tightKey(one)); }) -
               synonyms.begin();
    };

    std::vector<ImportHeading*> rivals;
    for (auto& [column, heading] : headings) {
        if (heading.columnId == columnId) {
            rivals.push_back(&heading);
        }
    }
    std::ranges::stable_sort(rivals, {}, rank);
    for (std::size_t i = 1; i < rivals.size(); ++i) {
        *rivals[i] = {rivals[i]->place, rivals[i]->text, {}, State::Unknown, {columnId}};
    }
}

constexpr std::size_t mostColumns = 500;

QString textAt(const std::vector<GridCell>& row, std::size_t column) {
    return column < row.size() ? row[column].text.simplified() : QString();
}

/// The heading over a column: its own, or that of the group which it is in.
QString groupOver(const GridSheet& sheet, std::size_t row, std::size_t column) {
    std::size_t first = column;
    while (first > 0 && textAt(sheet.grid[row], first).isEmpty()) {
        --first;
    }
    const bool endsEarlier = std::ranges::any_of(sheet.merged, [&](const CellRange& range) {
        return range.top <= row && row <= range.bottom && range.left == first &&
               range.right < column;
    });
    return endsEarlier ? QString() : textAt(sheet.grid[row], first);
}

struct JoinedRows {
    std::vector<GridCell> cells;
    bool meansMore = false; ///< whether some pair means what its lower part alone does not
};

JoinedRows joinedRows(const GridSheet& sheet, std::size_t top, const HeadingIndex& index) {
    const std::vector<GridCell>& upper = sheet.grid[top];
    const std::vector<GridCell>& lower = sheet.grid[top + 1];
    JoinedRows joined;
    for (std::size_t column = 0; column < std::max(upper.size(), lower.size()); ++column) {
        const QString own = textAt(lower, column);
        const QString group = column < mostColumns ? groupOver(sheet, top, column) : QString();
        QString text = own.isEmpty() ? textAt(upper, column) : own;
        if (!own.isEmpty() && !group.isEmpty() && group != own) {
            const QStringList alone = index.find(own);
            const QStringList both = index.find(group + ' ' + own);
            if (both.size() == 1 ? both != alone : alone.isEmpty()) {
                text = group + ' ' + own;
                joined.meansMore = joined.meansMore || both.size() == 1;
            }
        }
        joined.cells.push_back({text});
    }
    return joined;
}

} // namespace

void joinHeadingRows(GridSheet& sheet, const HeadingIndex& index) {
    Grid& grid = sheet.grid;
    const HeadingRow single = findHeadingRow(grid, index);
    // With the row above, then with the one below. Before the first, `top` wraps round.
    for (const std::size_t top : {single.row - 1, single.row}) {
        if (single.known == 0 || top >= grid.size() - 1) {
            continue;
        }
        JoinedRows joined = joinedRows(sheet, top, index);
        const int known = findHeadingRow({joined.cells}, index).known;
        if (known > single.known || (known == single.known && joined.meansMore)) {
            grid[top].clear();
            grid[top + 1] = std::move(joined.cells);
            return;
        }
    }
}

bool hasPercent(const GridCell& cell) {
    return cell.percent || cell.text.contains('%');
}

HeadingRow findHeadingRow(const Grid& grid, const HeadingIndex& index) {
    constexpr int mostRows = 40;

    HeadingRow best;
    int tried = 0;
    for (std::size_t row = 0; row < grid.size() && tried < mostRows; ++row) {
        QSet<QString> ids;
        int filled = 0;
        for (const GridCell& cell :
             std::span(grid[row]).first(std::min(grid[row].size(), mostColumns))) {
            filled += cell.isEmpty() ? 0 : 1;
            ids << (cell.isEmpty() ? QString() : index.find(cell.text).join(' '));
        }
        ids.remove(QString());
        tried += filled > 0 ? 1 : 0;

        const HeadingRow found{row, static_cast<int>(ids.size()), ids.contains("name")};
        if (filled > 1 && (found.hasName || found.known > 1) && found.known > best.known) {
            best = found;
        }
    }
    return best;
}

std::map<std::size_t, ImportHeading> readHeadings(const TableContext& context,
                                                  const HeadingIndex& index, const Grid& grid,
                                                  const ImportPlace& headingRow) {
    const auto top = static_cast<std::size_t>(headingRow.row) - 1;
    std::map<std::size_t, Contents> columns;
    for (std::size_t row = top; row < grid.size(); ++row) {
        for (std::size_t column = 0; column < grid[row].size(); ++column) {
            if (const GridCell& cell = grid[row][column]; !cell.isEmpty()) {
                columns[column].cells += row > top ? 1 : 0;
                columns[column].percents += row > top && hasPercent(cell) ? 1 : 0;
            }
        }
    }

    std::map<std::size_t, ImportHeading> headings;
    for (const auto& [column, contents] : columns) {
        ImportHeading& heading = headings[column];
        heading.place = {headingRow.source, headingRow.row, columnLetter(column)};
        heading.text = textAt(grid[top], column);

        const QStringList ids = meaningsOf(index, heading.text, contents);
        if (ids.size() == 1) {
            heading.state = State::Mapped;
            heading.columnId = ids.front();
        } else if (ids.size() > 1) {
            heading.state = State::Ambiguous;
            heading.candidates = ids;
        }
    }
    restoreIds(context, headings);
    for (const char* id : {"name", "team", "note"}) {
        keepLikeliest(context, headings, id);
    }
    return headings;
}

} // namespace yunque
