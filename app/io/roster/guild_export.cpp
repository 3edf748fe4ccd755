#include "app/io/roster/guild_export.h"

#include "app/io/roster/cells/table_context.h"
#include "core/model/find.h"

#include <QUuid>

#include <array>
#include <iterator>

namespace yunque {
namespace {

/// The others say the same again in another form.
bool isExported(const MemberColumn& column) {
    return !contains(std::array{ColumnKind::Shown, ColumnKind::Range, ColumnKind::Skill},
                     column.kind);
}

bool isNeeded(const Grid& rows, const std::vector<MemberColumn>& columns, std::size_t at) {
    const ColumnKind kind = columns[at].kind;
    if (kind == ColumnKind::Name || kind == ColumnKind::Class || kind == ColumnKind::Level) {
        return true;
    }
    // A base that is the whole total, in the column before it, goes without saying.
    return std::ranges::any_of(rows, [&](const std::vector<GridCell>& row) {
        return kind == ColumnKind::Base ? row[at] != row[at - 1] : !row[at].isEmpty();
    });
}

/// Whether it is the very heading that an export writes, in some language.
bool isOwnHeading(const TableContext& context, const MemberColumn& column, const QString& text) {
    const Vocabulary& words = context.table.vocabulary();
    const QStringList own = words.terms("heading", column.id.toStdString());
    return (own.isEmpty() ? words.names("stat", column.subject) : own).contains(text);
}

} // namespace

Grid guildTable(const Plan& plan, const RuleSet& rules, const Glossary& words) {
    const MemberColumns members(rules, words, rules.info().stock);
    std::vector<MemberColumn> columns;
    std::ranges::copy_if(members.context().columns, std::back_inserter(columns), isExported);
    for (const QString& heading : ownHeadingsIn(plan.characters)) {
        columns.push_back({ownColumnId(heading), heading});
    }
    QStringList ids;
    std::ranges::transform(columns, std::back_inserter(ids), &MemberColumn::id);

    Grid rows;
    rows.reserve(plan.characters.size());
    for (const Character& character : plan.characters) {
        if (!isMonster(rules.info(), character)) {
            rows.push_back(members.cells(character, ids));
        }
    }

    Grid table(rows.size() + 1);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (!isNeeded(rows, columns, column)) {
            continue;
        }
        table.front().push_back({columns[column].heading});
        for (std::size_t row = 0; row < rows.size(); ++row) {
            // Plain numbers, so that a 25 typed among them is not 2,500 %.
            const GridCell& cell = rows[row][column];
            const GridCell plain = cell.number ? numberCell(*cell.number) : cell;
            table[row + 1].push_back(
                cell.number && isAssumed(cell) ? GridCell{marked(plain.text, true)} : plain);
        }
    }
    return table;
}

Grid blankTemplate(const RuleSet& rules, const Glossary& words) {
    const MemberColumns columns(rules, words, {});
    Grid table(1);
    for (const QString& id : columns.context().table.list("template")) {
        if (columns.context().column(id) != nullptr) {
            table.front().push_back({columns.heading(id)});
        }
    }
    return table;
}

bool isEarlierExport(const TableContext& context, const Grid& grid, const QStringList& ids,
                     bool hasOwnForm) {
    if (grid.size() < 2 || std::cmp_not_equal(grid.front().size(), ids.size()) ||
        ids.first(std::min<qsizetype>(3, ids.size())) != QStringList{"name", "class", "level"} ||
        ids == context.table.list("template")) {
        return false;
    }

    bool onlyExportsHave = false;
    bool ownHeadings = hasOwnForm;
    int figures = 0;
    const MemberColumn* last = nullptr;
    for (std::size_t at = 0; at < grid.front().size(); ++at) {
        const MemberColumn* column = context.column(ids[static_cast<qsizetype>(at)]);
        const auto anyCell = [&](const auto& holds) {
            return std::any_of(grid.begin() + 1, grid.end(), [&](const std::vector<GridCell>& row) {
                return at < row.size() && holds(row[at]);
            });
        };
        if (column == nullptr || (last != nullptr && column <= last) || !isExported(*column) ||
            column->kind == ColumnKind::Fill || column->kind == ColumnKind::Rotation ||
            !anyCell([](const GridCell& cell) { return !cell.isEmpty(); })) {
            return false;
        }
        last = column;
        figures += column->isTotal() ? 1 : 0;
        ownHeadings = ownHeadings && isOwnHeading(context, *column, grid.front()[at].text);
        onlyExportsHave =
            onlyExportsHave ||
            contains(std::array{ColumnKind::Pinned, ColumnKind::Rival, ColumnKind::Assumed},
                     column->kind) ||
            (column->kind == ColumnKind::Id &&
             anyCell([](const GridCell& cell) { return !QUuid(cell.text).isNull(); }));
    }
    // With fewer figures, a sheet typed by hand may well look the same.
    return onlyExportsHave || (ownHeadings && figures >= 3);
}

} // namespace yunque
