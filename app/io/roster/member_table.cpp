#include "app/io/roster/member_table.h"

#include "app/io/decode.h"
#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/guild_export.h"
#include "app/text/strings.h"
#include "core/model/find.h"

#include "app/io/roster/cells/loose_answers.h"
#include "app/io/roster/cells/timestamps.h"
#include "app/io/roster/row_groups.h"
#include <QRegularExpression>

#include <array>

namespace yunque {
namespace {

using State = ImportHeading::State;

/// A dash or "unknown" says "nothing here", except in what people name freely.
bool mentionsNothing(const TableContext& context, const MemberColumn& column,
                     const GridCell& cell) {
    static const QRegularExpression dash("^\\s*[-\u2013\u2014\u00BF?]+\\s*$");
    const auto isUnknown = [&] {
        return !cell.number && context.table.isOneOf("blank", cell.text);
    };
    return cell.isEmpty() || (!contains(std::array{ColumnKind::Name, ColumnKind::Note,
                                                   ColumnKind::Team, ColumnKind::Id},
                                        column.kind) &&
                              (cell.text.contains(dash) || isUnknown()));
}

bool isSpreadsheetError(const GridCell& cell) {
    static const QRegularExpression error("^#(N/[AD]|[\u00A1\u00BF]?[A-Z/0]{3,}[!?])$");
    return cell.text.contains(error);
}

bool hasDigit(const GridCell& cell) {
    return std::ranges::any_of(cell.text, [](QChar sign) { return sign.isDigit(); });
}

bool isBlank(const std::vector<GridCell>& row) {
    return std::ranges::all_of(row, &GridCell::isEmpty);
}

} // namespace

MemberTable::MemberTable(const TableContext& context, const HeadingIndex& index,
                         const ImportSource& source, GridSheet sheet, bool isBare)
    : m_context(context), m_index(index), m_source(source.name), m_grid(std::move(sheet.grid)),
      m_firstRow(isBare ? 0 : findHeadingRow(m_grid, index).row + 1),
      m_isText(!GridFile::isWorkbook(source.bytes)), m_hiddenRows(std::move(sheet.hiddenRows)) {
    QStringList ids;
    const ImportPlace place{m_source, static_cast<int>(m_firstRow)};
    for (const auto& [column, heading] : isBare ? guessHeadings(context, index, m_grid, m_source)
                                                : readHeadings(context, index, m_grid, place)) {
        m_columns.push_back(column);
        m_headings.push_back(heading);
        ids << heading.columnId;
    }
    m_isEarlierExport =
        m_firstRow == 1 &&
        isEarlierExport(context, m_grid, ids, !m_isText || source.bytes.startsWith("\xEF\xBB\xBF"));

    // Some programs leave out empty cells at the end of a row, but then not just in the last.
    if (m_isText && !isBare && m_grid.size() > m_firstRow + 1) {
        const QString text = decodeText(source.bytes, source.encoding);
        const std::size_t width = m_grid[m_firstRow - 1].size();
        const auto isWhole = [&](const auto& row) { return isBlank(row) || row.size() >= width; };
        m_endsInMidRow = !text.endsWith('\n') && !text.endsWith('\r') &&
                         m_grid.back().size() + 1 < width &&
                         std::all_of(m_grid.begin() + place.row, m_grid.end() - 1, isWhole);
    }
}

std::optional<QString> MemberTable::mergeInto(MemberMerge& merge, const Options& options,
                                              const Cancelled& cancelled) const {
    const Mapping mapping = mappingOf(merge, options.headings);
    if (!contains(mapping, "name") && !contains(mapping, "id")) {
        const ImportPlace place{m_source, static_cast<int>(m_firstRow)};
        merge.refuse(place, {}, {{place, tr("No column is headed “Name”.")}});
        return std::nullopt;
    }
    if (options.fills && m_isEarlierExport) {
        merge.warn({{m_source},
                    tr("An earlier Yunque exported this table, so its blanks are not filled in "
                       "with typical figures.")});
    }

    std::vector<MemberRow> rows = RowGroups::latestAnswers(memberRows(merge, mapping, options));
    if (rows.empty()) {
        merge.warn({{m_source}, tr("The table has no members under its headings.")});
    }
    const bool isBare = m_firstRow == 0;
    std::optional<QString> team;
    if (!rows.empty() && !contains(mapping, "team") && !m_isEarlierExport &&
        !contains(mapping, "fill")) {
        team = options.team
                   ? *options.team
                   : RowGroups::likelyTeam(rows, merge.members(), isBare,
                                           options.suggestsTeam && m_context.game.playersFight);
    }
    for (MemberRow& row : rows) {
        row.teamIfNew = team.value_or(QString());
        row.rivalIfNew = isBare && team == RowGroups::theirs();
        // A mere suggestion moves nobody, but a rival must not pass for a member of the same name.
        if (!row.teamIfNew.isEmpty() && (options.team || row.rivalIfNew)) {
            row.cells["team"] = {row.teamIfNew};
        }
        if (!isCancelled(cancelled)) {
            merge.mergeRow(std::move(row));
        }
    }
    return team;
}

std::vector<MemberRow> MemberTable::memberRows(MemberMerge& merge, const Mapping& mapping,
                                               const Options& options) const {
    const QList<QDateTime> times = timesIn(options.headings);
    std::vector<MemberRow> rows;
    for (std::size_t row = m_firstRow; row < m_grid.size(); ++row) {
        MemberRow member = rowAt(row, mapping);
        if (isNoMember(merge, member, row)) {
            continue;
        }
        const QString name = member.textOf("name");
        checkShape(member, row);
        member.interpret(m_context, m_index, options.records, !merge.hasMemberNamed(name));
        member.fills = options.fills && !m_isEarlierExport;
        member.answered = times.value(static_cast<qsizetype>(row));
        if (std::ranges::binary_search(m_hiddenRows, row)) {
            merge.warn(
                {member.place,
                 tr("The row of “%1” is hidden in the workbook, and is read like the others.")
                     .arg(name),
                 tr("Their rows are hidden in the workbook, and are read like the others: %1."),
                 name});
        }
        rows.push_back(std::move(member));
    }
    return rows;
}

/// By row; empty without such a column.
QList<QDateTime> MemberTable::timesIn(std::span<const ImportHeading> headings) const {
    const ImportHeading* heading = findBy(headings, &ImportHeading::state, State::Time);
    if (heading == nullptr) {
        return {};
    }
    const std::size_t column = m_columns[static_cast<std::size_t>(heading - headings.data())];
    QStringList texts;
    for (const std::vector<GridCell>& row : m_grid) {
        texts << (column < row.size() ? row[column].text : QString());
    }
    return readTimestamps(texts);
}

MemberTable::Mapping MemberTable::mappingOf(MemberMerge& merge,
                                            std::span<const ImportHeading> headings) const {
    Mapping mapping;
    mapping.reserve(headings.size());
    for (const ImportHeading& heading : headings) {
        constexpr qsizetype longestHeading = 200;
        const bool unknown = heading.state == State::Unknown;
        const QString quoted = tr("“%1”").arg(heading.text);
        QString own = ownColumnId(heading.text.left(longestHeading));
        own += heading.text.isEmpty() || contains(mapping, own) ? '(' + heading.place.column + ')'
                                                                : QString();
        mapping.push_back(heading.state == State::Own || (unknown && !heading.text.isEmpty())
                              ? own
                              : heading.columnId);

        if (unknown && !heading.candidates.isEmpty()) {
            merge.warn(
                {heading.place,
                 tr("Another column is read as “%1”, so “%2” is kept as your own.")
                     .arg(m_context.column(heading.candidates.front())->heading, heading.text)});
        } else if (unknown && heading.text.isEmpty()) {
            merge.warn({heading.place, tr("This column has no heading, so it is left out."),
                        tr("Columns without a heading are left out: %1."), heading.place.column});
        } else if (unknown) {
            merge.warn(
                {heading.place,
                 tr("%1 is no figure that Yunque knows, so it is kept as a column of your own.")
                     .arg(quoted),
                 tr("These are no figures that Yunque knows, so they are kept as columns of your "
                    "own: %1."),
                 quoted});
        } else if (heading.state == State::Ambiguous) {
            QStringList meanings;
            for (const QString& id : heading.candidates) {
                meanings << tr("“%1”").arg(m_context.column(id)->heading);
            }
            merge.refuseHeading(
                {heading.place, tr("The heading “%1” is ambiguous. Say which it is: %2.")
                                    .arg(heading.text, meanings.join(", "))});
        }
    }
    return mapping;
}

MemberRow MemberTable::rowAt(std::size_t row, const Mapping& mapping) const {
    MemberRow member{.place = {m_source, static_cast<int>(row) + 1}};
    const std::vector<GridCell>& cells = m_grid[row];
    std::vector<CellProblem> problems;
    for (std::size_t i = 0; i < mapping.size() && m_columns[i] < cells.size(); ++i) {
        const GridCell& cell = cells[m_columns[i]];
        const QString id = hasPercent(cell) ? m_context.table.withPercent(mapping[i]) : mapping[i];
        const MemberColumn* column = m_context.column(id);
        const QString& letter = m_headings[i].place.column;
        if (column == nullptr) {
            if (!id.isEmpty() && !cell.isEmpty()) {
                member.cells[id] = {cell.text};
            }
            continue;
        }
        if (mentionsNothing(m_context, *column, cell)) {
            member.letters.try_emplace(id, letter);
            continue;
        }

        const GridCell read = inShownUnit(i, id, cell);
        if (member.cells.try_emplace(id, read).first->second != read) {
            problems.push_back({id, tr("“%1” contradicts column %2, which is also “%3”.")
                                        .arg(cell.text, member.letters[id], column->heading)});
        } else if (isSpreadsheetError(cell) && id != "note") {
            problems.push_back({id, tr("“%1” is a formula's error.").arg(cell.text)});
        }
        member.letters[id] = letter;
    }

    for (const CellProblem& problem : problems) {
        if (contains(QStringList{"name", "id", "team"}, problem.columnId)) {
            member.problems.push_back({member.placeOf(problem.columnId), problem.message});
        } else {
            member.dropCell(m_context, problem.columnId, problem.message);
        }
    }
    return member;
}

/// Under its id a stat is in the unit of a plan, which for a few is not the one that players see.
GridCell MemberTable::inShownUnit(std::size_t heading, const QString& id,
                                  const GridCell& cell) const {
    const MemberColumn& column = *m_context.column(id);
    if (column.kind != ColumnKind::Total ||
        qs(column.subject) != m_headings[heading].text.toLower() || hasPercent(cell)) {
        return cell;
    }
    const StatInfo& stat = m_context.game.stat(column.subject);
    const auto stored = CellNumbers::whole(cell);
    return stat.unit == Unit::HundredthsOfPercent && stored ? CellNumbers::written(stat, *stored)
                                                            : cell;
}

void MemberTable::checkShape(MemberRow& member, std::size_t row) const {
    const std::vector<GridCell>& cells = m_grid[row];
    if (m_endsInMidRow && row + 1 == m_grid.size()) {
        member.problems.push_back({member.place, tr("The file ends in the middle of this row.")});
    }

    // A stray separator, such as a decimal comma, has moved the cells after it.
    const std::size_t width = m_firstRow == 0 ? cells.size() : m_grid[m_firstRow - 1].size();
    for (std::size_t column = width; m_isText && column < cells.size(); ++column) {
        if (!cells[column].isEmpty()) {
            member.problems.push_back(
                {{m_source, member.place.row, columnLetter(column)},
                 tr("“%1” is past the last heading. A cell that holds the separator needs "
                    "quotation marks.")
                     .arg(cells[column].text)});
            return;
        }
    }
}

bool MemberTable::isNoMember(MemberMerge& merge, const MemberRow& member, std::size_t row) const {
    const std::vector<GridCell>& cells = m_grid[row];
    if (isBlank(cells) || (m_firstRow > 0 && cells == m_grid[m_firstRow - 1])) {
        return true;
    }
    const QString name = valueOr(member.cells, "name").text;
    const QString className = valueOr(member.cells, "class").text;
    if (merge.hasMemberNamed(name) || LooseAnswers(m_context).classIn(className)) {
        return false;
    }

    const auto first = std::ranges::find_if_not(cells, &GridCell::isEmpty);
    const auto sumsUp = [&](const QString& text) {
        return m_context.table.isOneOf("summary_rows", text) ||
               m_context.table.isOneOf("summary_rows", text.simplified().section(' ', 0, 0));
    };
    const bool hasClass =
        std::ranges::any_of(className, [](QChar sign) { return sign.isLetter(); });
    const bool isSummary = !hasClass && (sumsUp(name) || sumsUp(first->text));
    const bool isRemark = std::all_of(first + 1, cells.end(), std::mem_fn(&GridCell::isEmpty));
    const bool hasUnitsOnly =
        name.isEmpty() && row == m_firstRow && std::ranges::none_of(cells, hasDigit);
    if (isSummary || isRemark || hasUnitsOnly ||
        (member.cells.empty() && member.problems.empty())) {
        merge.warn(
            {member.place, tr("“%1” is not a member's row, so it is left out.").arg(first->text)});
        return true;
    }
    return false;
}

} // namespace yunque
