#include "app/io/roster/member_table.h"

#include "app/io/decode.h"
#include "app/io/roster/cells/cell_numbers.h"
#include "app/io/roster/guild_export.h"
#include "app/text/strings.h"
#include "core/model/find.h"

#include <QRegularExpression>

namespace yunque {
namespace {

using State = ImportHeading::State;

/// A dash or "unknown" says "nothing here", except in what people name freely.
bool mentionsNothing(const TableContext& context, const MemberColumn& column,
                     const GridCell& cell) {
    static const QRegularExpression dash("^\\s*[-\u2013\u2014]+\\s*$");
    const auto isUnknown = [&] {
        return !cell.number &&
               context.table.list("blank").contains(cell.text.simplified(), Qt::CaseInsensitive);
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
                         const ImportSource& source, GridSheet sheet)
    : m_context(context), m_source(source.name), m_grid(std::move(sheet.grid)),
      m_headingRow(findHeadingRow(m_grid, index).row),
      m_isText(!GridFile::isWorkbook(source.bytes)), m_hiddenRows(std::move(sheet.hiddenRows)) {
    QStringList ids;
    const ImportPlace place{m_source, static_cast<int>(m_headingRow) + 1};
    for (const auto& [column, heading] : readHeadings(context, index, m_grid, place)) {
        m_columns.push_back(column);
        m_headings.push_back(heading);
        ids << heading.columnId;
    }
    m_isEarlierExport =
        m_headingRow == 0 &&
        isEarlierExport(context, m_grid, ids, !m_isText || source.bytes.startsWith("\xEF\xBB\xBF"));

    // Some programs leave out empty cells at the end of a row, but then not just in the last.
    if (m_isText && m_grid.size() > m_headingRow + 2) {
        const QString text = decodeText(source.bytes, source.encoding);
        const std::size_t width = m_grid[m_headingRow].size();
        const auto isWhole = [&](const auto& row) { return isBlank(row) || row.size() >= width; };
        m_endsInMidRow = !text.endsWith('\n') && !text.endsWith('\r') &&
                         m_grid.back().size() + 1 < width &&
                         std::all_of(m_grid.begin() + place.row, m_grid.end() - 1, isWhole);
    }
}

void MemberTable::mergeInto(MemberMerge& merge, std::span<const ImportHeading> headings,
                            bool fills) const {
    const Mapping mapping = mappingOf(merge, headings);
    if (!contains(mapping, "name") && !contains(mapping, "id")) {
        const ImportPlace place{m_source, static_cast<int>(m_headingRow) + 1};
        merge.refuse(place, {}, {{place, tr("No column is headed “Name”.")}});
        return;
    }

    if (fills && m_isEarlierExport) {
        merge.warn({{m_source},
                    tr("An earlier Yunque exported this table, so its blanks are not "
                       "filled in with typical figures.")});
    }

    bool hasMembers = false;
    for (std::size_t row = m_headingRow + 1; row < m_grid.size(); ++row) {
        MemberRow member = rowAt(row, mapping);
        if (!isNoMember(merge, member, row)) {
            checkShape(member, row);
            member.fills = fills && !m_isEarlierExport;
            if (std::ranges::binary_search(m_hiddenRows, row)) {
                merge.warn({member.place, tr("The row of “%1” is hidden in the workbook, and is "
                                             "read like the others.")
                                              .arg(valueOr(member.cells, "name").text)});
            }
            merge.mergeRow(std::move(member));
            hasMembers = true;
        }
    }
    if (!hasMembers) {
        merge.warn({{m_source}, tr("The table has no members under its headings.")});
    }
}

MemberTable::Mapping MemberTable::mappingOf(MemberMerge& merge,
                                            std::span<const ImportHeading> headings) const {
    Mapping mapping;
    mapping.reserve(headings.size());
    for (const ImportHeading& heading : headings) {
        mapping.push_back(heading.columnId);
        if (heading.state == State::Unknown && !heading.candidates.isEmpty()) {
            merge.warn(
                {heading.place,
                 tr("Another column is read as “%1”, so “%2” is left out.")
                     .arg(m_context.column(heading.candidates.front())->heading, heading.text)});
        } else if (heading.state == State::Unknown) {
            merge.warn({heading.place,
                        heading.text.isEmpty()
                            ? tr("This column has no heading, so it is left out.")
                            : tr("The heading “%1” is not known, so its column is left out.")
                                  .arg(heading.text)});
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
    for (std::size_t i = 0; i < mapping.size() && m_columns[i] < cells.size(); ++i) {
        const GridCell& cell = cells[m_columns[i]];
        if (mapping[i].isEmpty()) {
            continue;
        }
        const QString id = hasPercent(cell) ? m_context.table.withPercent(mapping[i]) : mapping[i];
        const ImportPlace place{m_source, member.place.row, m_headings[i].place.column};
        if (mentionsNothing(m_context, *m_context.column(id), cell)) {
            member.letters.try_emplace(id, place.column);
            continue;
        }

        const GridCell read = inShownUnit(i, id, cell);
        if (isSpreadsheetError(cell) && id != "note") {
            member.problems.push_back({place, tr("“%1” is a formula's error.").arg(cell.text)});
        } else if (member.cells.try_emplace(id, read).first->second != read) {
            member.problems.push_back(
                {place, tr("“%1” contradicts column %2, which is also “%3”.")
                            .arg(cell.text, member.letters[id], m_context.column(id)->heading)});
        }
        member.letters[id] = place.column;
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
    const std::size_t width = m_grid[m_headingRow].size();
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
    if (isBlank(cells) || cells == m_grid[m_headingRow]) {
        return true;
    }
    const QString name = valueOr(member.cells, "name").text;
    const QString className = valueOr(member.cells, "class").text;
    if (merge.hasMemberNamed(name) || m_context.find("class", className)) {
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
        name.isEmpty() && row == m_headingRow + 1 && std::ranges::none_of(cells, hasDigit);
    if (isSummary || isRemark || hasUnitsOnly ||
        (member.cells.empty() && member.problems.empty())) {
        merge.warn(
            {member.place, tr("“%1” is not a member's row, so it is left out.").arg(first->text)});
        return true;
    }
    return false;
}

} // namespace yunque
