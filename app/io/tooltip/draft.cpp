#include "app/io/tooltip/draft.h"

#include "app/text/item_text.h"
#include "app/text/numbers.h"
#include "core/model/find.h"
#include "core/sheets/stock_items.h"

namespace yunque::paste {

Outcome Outcome::badValue(const QString& name) {
    return refused(
        Tooltip::tr("%1: the value is missing, or is not one that it can have").arg(name));
}

QString Draft::nameOf(const char* sort, const std::string& id) const {
    return known->words.name(sort, id);
}

QString Draft::effectOf(const std::vector<Line>& lines) const {
    return ItemText(game(), known->words).effect(lines);
}

std::optional<Outcome> Draft::doubt(const Line& line) const {
    const StatInfo& stat = game().stat(line.stat);
    if (known->plausible.allows(stat, line.value)) {
        return std::nullopt;
    }
    return Outcome::refused(Tooltip::tr("No item has %1. Check the figure").arg(effectOf({line})));
}

Item Draft::finished() const {
    Item done = item;
    StatValues ofStock;
    if (const StockItem* stock = identity->stock) {
        ofStock = makeItem(*stock, identity->item.upgrade.value_or(0)).stats;
        for (const auto& [kindId, gains] : stock->withKind) {
            const bool held = findBy(item.bonuses, &Line::kind, kindId) != nullptr;
            for (const auto& [stat, gain] : held || marks.contains(kindId) ? gains : StatValues()) {
                ofStock[stat] += gain;
                done.stats[stat] += held ? 0 : gain;
            }
        }
    }
    for (const auto& [stat, value] : stated) {
        done.stats[stat] = value;
    }

    // The stock's figure settles whether the option is counted in, and else the wording does.
    for (const Inside& part : inside) {
        const double shown = valueOr(stated, part.figure);
        const std::optional<double> own = findValue(ofStock, part.figure);
        if (own == shown - part.value || (!part.labelled && own != shown && shown > part.value)) {
            done.stats[part.figure] -= part.value;
        }
    }
    return done;
}

} // namespace yunque::paste
