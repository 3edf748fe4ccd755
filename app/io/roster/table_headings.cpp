#include "app/io/roster/table_headings.h"

#include "app/io/roster/bare_list.h"
#include "core/model/find.h"
#include <QSet>

namespace yunque {
namespace {

using State = ImportHeading::State;

struct Contents {
    int cells = 0;
    int percents = 0;
};

/// Of each column that holds anything from row `top` down. That row itself is not counted.
std::map<std::size_t, Contents> contentsFrom(const Grid& grid, std::size_t top) {
    std::map<std::size_t, Contents> columns;
    for (std::size_t row = top; row < grid.size(); ++row) {
        for (std::size_t column = 0; column < grid[row].size(); ++column) {
            if (const GridCell& cell = grid[row][column]; !cell.isEmpty()) {
                columns[column].cells += row > top ? 1 : 0;
                columns[column].percents += row > top && hasPercent(cell) ? 1 : 0;
            }
        }
    }
    return columns;
}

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
        // Under a question comes its answer.
        if (!own.isEmpty() && !group.isEmpty() && group != own && !group.contains('?')) {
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

/// What the roster computes is not the officer's own. One such heading alone may be a coincidence.
void ignoreComputed(const TableContext& context, std::map<std::size_t, ImportHeading>& headings) {
    std::vector<ImportHeading*> computed;
    for (auto& [column, heading] : headings) {
        if (heading.state == State::Unknown && context.table.isOneOf("computed", heading.text)) {
            computed.push_back(&heading);
        }
    }
    if (computed.size() > 1) {
        for (ImportHeading* heading : computed) {
            heading->state = State::Ignored;
        }
    }
}

/// Whatever its heading, a column of classes is the class where no other is.
void findClassColumn(const TableContext& context, const HeadingIndex& index,
                     std::span<const std::vector<GridCell>> rows,
                     std::map<std::size_t, ImportHeading>& headings) {
    constexpr std::size_t enoughRows = 40;
    if (std::ranges::any_of(headings,
                            [](const auto& one) { return one.second.columnId == "class"; })) {
        return;
    }
    rows = rows.first(std::min(rows.size(), enoughRows));
    for (const auto& [column, id] : guessColumns(context, index, Grid(rows.begin(), rows.end()))) {
        if (ImportHeading& heading = headings.at(column);
            id == "class" && heading.state == State::Unknown) {
            heading = {heading.place, heading.text, id, State::Mapped};
        }
    }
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

        const HeadingRow found{row, static_cast<int>(ids.size()), ids.contains("name"),
                               ids.contains("class")};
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
    const std::map<std::size_t, Contents> columns = contentsFrom(grid, top);

    std::map<std::size_t, ImportHeading> headings;
    for (const auto& [column, contents] : columns) {
        ImportHeading& heading = headings[column];
        heading.place = {headingRow.source, headingRow.row, columnLetter(column)};
        heading.text = textAt(grid[top], column);

        const QStringList ids = meaningsOf(index, heading.text, contents);
        if (context.table.isOneOf("timestamp", heading.text)) {
            heading.state = State::Time;
        } else if (ids.size() == 1) {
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
    ignoreComputed(context, headings);
    findClassColumn(context, index, std::span(grid).subspan(top + 1), headings);
    return headings;
}

std::map<std::size_t, ImportHeading> guessHeadings(const TableContext& context,
                                                   const HeadingIndex& index, const Grid& grid,
                                                   const QString& source) {
    const std::map<std::size_t, QString> ids = guessColumns(context, index, grid);
    std::map<std::size_t, ImportHeading> headings;
    for (const auto& [column, contents] : contentsFrom(grid, 0)) {
        headings[column] = {.place = {source, 1, columnLetter(column)},
                            .text = GuildImport::tr("Column %1").arg(columnLetter(column)),
                            .columnId = valueOr(ids, column),
                            .state = ids.contains(column) ? State::Mapped : State::Unknown,
                            .guessed = true};
    }
    return headings;
}

} // namespace yunque
