#include "app/io/roster/member_row.h"

#include "app/io/roster/cells/table_context.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

ImportPlace MemberRow::placeOf(const QString& columnId) const {
    return {place.source, place.row, valueOr(letters, columnId)};
}

std::vector<ImportRemark> MemberRow::warningsFor(const MemberColumns& columns,
                                                 const Character& member) const {
    const TableContext& context = columns.context();
    const GameInfo& game = context.game;
    const UnbuffedTotals totals(context.rules, member);
    const bool figureless =
        findBy(totals.sheet().flags, &Flag::topic, FlagTopic::WeaponFigures) != nullptr;
    const bool armed = wornIn(member, weaponSlot) != nullptr && !figureless;
    const QString name = qs(member.name);

    std::vector<ImportRemark> warnings;
    for (const auto& [id, cell] : cells) {
        const MemberColumn& column = *context.column(id);
        const std::string needed = context.table.value("needs", id).toStdString();
        const bool lacks = !needed.empty() && !totals.isKnown(game.indexOf(needed)) &&
                           !(armed && isWeaponFigure(game, needed));
        const bool multiplies =
            column.kind == ColumnKind::Total && game.stat(column.subject).unit == Unit::Multiplier;

        QString message;
        if (lacks) {
            message = tr("%1: without “%2”, “%3” is taken as it stands and may be too high.")
                          .arg(name, columns.heading("stat/" + qs(needed)), column.heading);
        } else if (column.kind == ColumnKind::Weapon && figureless) {
            message = tr("%1: the weapon “%2” has no figures. Give its catalogue name with its "
                         "upgrade, or columns for its figures.")
                          .arg(name, cell.text.trimmed());
        } else if (multiplies && totals.value(game.indexOf(column.subject)) < 10) {
            message = tr("%1: “%2” is read as a percent. For that many times, write an x in front.")
                          .arg(name, cell.text);
        }
        if (!message.isEmpty()) {
            warnings.push_back({placeOf(id), message});
        }
    }
    return warnings;
}

} // namespace yunque
