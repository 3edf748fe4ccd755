#include "app/models/character/totals_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

std::vector<Cell> TotalsModel::headings() const {
    return {{.text = tr("Totals of %1").arg(qs(character().name))},
            {.text = tr("Total"), .numeric = true},
            {.text = tr("Of its cap")},
            {}};
}

std::vector<Row> TotalsModel::rows() {
    const std::vector<StatIndex> read = selection().statsRead(selection().editedSide());

    std::vector<Row> list;
    for (const Flag& flag : sheet().flags) {
        const bool onTotal = game().findStat(flag.stat) && flag.itemId.empty();
        if (!onTotal && flag.kind != FlagKind::Advice) {
            list.push_back({"flag/" + QString::number(list.size()), {flagCell({flag}, false)}});
        }
    }

    std::vector<Row> relevant;
    std::vector<Row> others;
    for (StatIndex stat = 0; stat < game().stats.size(); ++stat) {
        const StatInfo& info = game().stats[stat];
        const double total = sheet().fighter.totals[stat];
        const std::vector<Flag> flags = flagsOn(info.id);
        if (!flags.empty()) {
            list.push_back(totalRow(stat, flags));
        } else if (total != info.neutral() &&
                   (info.unit != Unit::Switch || info.effect != Effect::NotModelled)) {
            const bool matters = contains(read, stat) || (info.role == StatRole::Derived &&
                                                          info.effect == Effect::Modelled);
            (matters && info.role != StatRole::Figure ? relevant : others)
                .push_back(totalRow(stat, {}));
        }
    }
    append(list, relevant);
    list.push_back(section("/others", tr("The rest"), std::move(others)));
    return list;
}

Row TotalsModel::totalRow(StatIndex stat, const std::vector<Flag>& flags) const {
    const StatInfo& info = game().stats[stat];
    Row row{.key = qs(info.id),
            .cells = {label("stat", info.id),
                      figureCell(formatStat(info, sheet().fighter.totals[stat])), capBar(stat),
                      flagCell(flags, false)},
            .children = sourceRows(stat)};
    row.cells[Total].bold = true;

    if (flags.empty()) {
        QStringList parts;
        for (const Row& source : row.children) {
            parts << source.cells[Total].text + ' ' + source.cells[Name].text;
        }
        const QString text = info.effect == Effect::NotModelled
                                 ? words().name("hint", "not_modelled")
                                 : parts.join("   ");
        row.cells[Note] = {.text = text, .tip = parts.join('\n'), .tone = Tone::Muted};
    }
    return row;
}

Cell TotalsModel::capBar(StatIndex stat) const {
    const StatInfo& info = game().stats[stat];
    if (!info.cap || *info.cap <= 0) {
        return {};
    }
    const double total = sheet().fighter.totals[stat];
    return {.tip =
                tr("%1 of a cap of %2").arg(formatStat(info, total), formatStat(info, *info.cap)),
            .tone = total > *info.cap ? Tone::Warning : Tone::Accent,
            .bar = Cell::Bar{std::clamp(total / *info.cap, 0.0, 1.0), 0, true}};
}

std::vector<Row> TotalsModel::sourceRows(StatIndex stat) const {
    std::vector<Row> list;
    for (const Source& source : sheet().sources) {
        if (source.stat != stat) {
            continue;
        }
        Row row{QString::number(list.size()),
                {{.text = words().text(source.origin), .tone = Tone::Muted},
                 figureCell(formatPart(game().stats[stat], source.value), Tone::Muted)}};
        if (!source.itemId.empty()) {
            row.select = [this, id = source.itemId] { selection().selectItem(id); };
        }
        list.push_back(std::move(row));
    }
    return list;
}

} // namespace yunque
