#include "app/io/roster/member_row.h"

#include "app/io/roster/cells/table_totals.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"

namespace yunque {

ImportPlace MemberRow::placeOf(const QString& columnId) const {
    return {place.source, place.row, valueOr(letters, columnId)};
}

std::vector<ImportRemark> MemberRow::warningsFor(const MemberColumns& columns,
                                                 const Character& member) const {
    const TableContext& context = columns.context();
    const GameInfo& game = context.game;
    auto totals = attempt([&] { return TableTotals(context, member); });
    if (!totals) {
        return {};
    }
    const auto isKnown = [&](const std::string& stat) {
        return totals->isKnown(game.indexOf(stat));
    };
    const std::vector<FigureInfo>& figures = figuresOf(game, weaponSlot);
    const bool armed = std::ranges::any_of(figures, isKnown, &FigureInfo::stat);
    const QString name = qs(member.name);

    std::vector<ImportRemark> warnings;
    for (const auto& [id, cell] : cells) {
        const std::string needed = context.table["needs"][id].toString().toStdString();
        const bool leftAtZero = armed && findBy(figures, &FigureInfo::stat, needed) != nullptr;
        const bool multiplies =
            familyOf(id) == "stat" && game.stat(subjectOf(id)).unit == Unit::Multiplier;

        QString message;
        if (!needed.empty() && !isKnown(needed) && !leftAtZero) {
            message = tr("%1: without “%2”, “%3” is taken as it stands and may be too high.")
                          .arg(name, columns.heading("stat/" + qs(needed)), columns.heading(id));
        } else if (id == "weapon" && !armed) {
            message = tr("%1: the weapon “%2” has no figures. Give its catalogue name with its "
                         "upgrade, or columns for its figures.")
                          .arg(name, cell.text.trimmed());
        } else if (multiplies && totals->value(game.indexOf(subjectOf(id))) < 10) {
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
