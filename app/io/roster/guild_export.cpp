#include "app/io/roster/guild_export.h"

#include "app/io/roster/cells/table_context.h"

namespace yunque {
namespace {

/// The others say the same again in another form.
bool isExported(const QString& id) {
    const QString family = familyOf(id);
    return family.isEmpty() || family == "stat" || family == "base";
}

bool isNeeded(const Grid& rows, const QStringList& ids, qsizetype column) {
    const QString& id = ids[column];
    if (id == "name" || id == "class" || id == "level") {
        return true;
    }
    // A base that is the whole total goes without saying.
    const qsizetype total = familyOf(id) == "base" ? ids.indexOf("stat/" + id.section('/', 1)) : -1;
    return std::ranges::any_of(rows, [&](const std::vector<GridCell>& row) {
        const GridCell& cell = row[static_cast<std::size_t>(column)];
        return total < 0 ? !cell.isEmpty() : cell != row[static_cast<std::size_t>(total)];
    });
}

} // namespace

Grid guildTable(const Plan& plan, const RuleSet& rules, const Glossary& words) {
    const MemberColumns columns(rules, words, rules.info().stock);
    QStringList ids;
    for (const MemberColumn& column : columns.all()) {
        if (isExported(column.id)) {
            ids << column.id;
        }
    }
    Grid rows;
    rows.reserve(plan.characters.size());
    for (const Character& character : plan.characters) {
        rows.push_back(columns.cells(character, ids));
    }

    Grid table(rows.size() + 1);
    for (qsizetype column = 0; column < ids.size(); ++column) {
        if (!isNeeded(rows, ids, column)) {
            continue;
        }
        table.front().push_back({columns.heading(ids[column])});
        for (std::size_t row = 0; row < rows.size(); ++row) {
            // Plain numbers, so that a 25 typed among them is not 2,500 %.
            const GridCell& cell = rows[row][static_cast<std::size_t>(column)];
            table[row + 1].push_back(cell.number ? numberCell(*cell.number) : cell);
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

} // namespace yunque
