#include "app/io/roster/member_changes.h"

#include "app/io/roster/cells/table_context.h"
#include "app/io/share/worn_gear.h"
#include "app/text/strings.h"
#include "core/model/find.h"

#include <array>

namespace yunque {
namespace {

/// The worn items that the other does not wear. The weapon has a column of its own.
QString gearOnlyOf(const Character& one, const Character& other) {
    const std::vector<Item> others = withWornGearOnly(other).items;
    QStringList titles;
    for (const Item& item : withWornGearOnly(one).items) {
        if (item.slot != weaponSlot && !contains(others, item)) {
            titles << qs(titleOf(item));
        }
    }
    return titles.join(", ");
}

} // namespace

std::vector<ImportChange> MemberChanges::between(const MemberColumns& columns,
                                                 const Character& before, const Character& after) {
    QStringList ids;
    for (const MemberColumn& column : columns.context().columns) {
        if (!contains(std::array{ColumnKind::Id, ColumnKind::Shown, ColumnKind::Base,
                                 ColumnKind::Range, ColumnKind::Skill},
                      column.kind)) {
            ids << column.id;
        }
    }
    for (const QString& heading : ownHeadingsIn(std::array{before, after})) {
        ids << ownColumnId(heading);
    }
    const std::vector<GridCell> old = columns.cells(before, ids);
    const std::vector<GridCell> now = columns.cells(after, ids);

    std::vector<ImportChange> changes;
    for (std::size_t i = 0; i < old.size(); ++i) {
        // What is assumed follows from the rest, which is listed.
        if (old[i] != now[i] && !(old[i].number && isAssumed(old[i]) && isAssumed(now[i]))) {
            changes.push_back(
                {columns.heading(ids[static_cast<qsizetype>(i)]), old[i].text, now[i].text});
        }
    }
    const ImportChange gear{tr("Gear"), gearOnlyOf(before, after), gearOnlyOf(after, before)};
    if (!gear.before.isEmpty() || !gear.after.isEmpty()) {
        changes.push_back(gear);
    }
    if (changes.empty()) {
        changes.push_back({tr("Other details")});
    }
    return changes;
}

} // namespace yunque
