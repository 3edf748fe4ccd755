#include "app/io/tooltip/writer.h"

#include "app/io/tooltip/reader.h"
#include "app/text/item_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque::paste {
namespace {

/// Neighbouring lines that are one thing, and its words.
struct Entry {
    std::vector<Line> lines;
    QString text;
};

QString statText(const Knowledge& known, const std::string& id, double value) {
    const StatInfo stat = known.game.statOrPlain(id);
    const QString name = known.words.stat(id).remove(" %");
    return known.book.lists("switches", id) ? name : name + ' ' + formatPart(stat, value);
}

QString entryText(const Knowledge& known, const Line& line) {
    const LineKind* kind = findBy(known.game.lineKinds, &LineKind::id, line.kind);
    const LineOption* option = optionFor(known.game, line);
    const QString kindName = known.words.name("line_kind", line.kind);
    if (kind != nullptr && !kind->boosts.empty()) {
        return kindName + ": " + QString::number(line.grade.value_or(1));
    }
    if (option == nullptr || option->source.empty()) {
        return (line.kind.empty() ? "" : kindName + ": ") + statText(known, line.stat, line.value);
    }
    if (!line.grade || !known.book.lists("by_value", line.kind)) {
        return ItemText(known.game, known.words).name(*kind, *option, line.grade);
    }
    return (known.book.lists("bare_values", line.kind) ? "" : kindName + ": ") +
           known.words.name("source", line.source) + ' ' +
           formatPart(known.game.stat(line.stat), line.value);
}

std::vector<Entry> entriesOf(const Knowledge& known, const Item& item) {
    std::vector<Entry> entries;
    for (const Line& line : item.bonuses) {
        const QString text = entryText(known, line);
        if (entries.empty() || entries.back().text != text ||
            findBy(entries.back().lines, &Line::stat, line.stat) != nullptr) {
            entries.push_back({.text = text});
        }
        entries.back().lines.push_back(line);
    }
    return entries;
}

bool readsAs(const Knowledge& known, const QStringList& lines, const Item& item) {
    const PastedItem pasted = readItem(known, lines.join('\n'));
    return pasted.item == item && pasted.unread().isEmpty();
}

QStringList figureLines(const Knowledge& known, const Item& item) {
    QStringList lines;
    const std::vector<FigureInfo>& figures = figuresOf(known.game, item.slot);
    for (const FigureInfo& figure : figures) {
        const std::optional<ShownFigure> shown = shownFigure(item, figure);
        const StatInfo& stat = known.game.stat(figure.stat);
        const bool hidden = findBy(figures, &FigureInfo::includes, figure.stat) != nullptr;
        if (!shown || (hidden && !item.catalogId.empty())) {
            continue;
        }
        QString line = known.words.name("figure", figure.id);
        if (known.book.lists("labelled_apart", stat.id)) {
            line += ' ' + formatPart(stat, shown->low);
        } else if (stat.unit != Unit::Switch) {
            line += ": " + formatStat(stat, shown->low);
        }
        lines << (figure.upTo.empty() ? line : line + " - " + formatStat(stat, shown->high));
    }
    return lines;
}

QStringList asTooltip(const Knowledge& known, const Item& item, const std::vector<Entry>& entries) {
    const bool ofStock = !item.catalogId.empty();
    const Item builtIn{.stats = builtInBonuses(known.game, item)};

    QStringList lines{qs(item.name)};
    if (!ofStock) {
        for (const Field field : {Field::Slot, Field::Type, Field::Set}) {
            lines << known.fields.write(field, item);
        }
    }
    lines << figureLines(known, item);
    if (ofStock) {
        for (const auto& [stat, value] : builtIn.stats) {
            lines << statText(known, stat, value);
        }
    } else {
        lines << known.fields.write(Field::BuiltIn, builtIn);
    }
    for (const Entry& entry : entries) {
        lines << entry.text;
    }
    lines.removeAll(QString());
    return lines;
}

QStringList inFull(const Knowledge& known, Item item, const std::vector<Entry>& entries) {
    QStringList lines;
    for (const Field field :
         {Field::Name, Field::Slot, Field::Type, Field::Set, Field::Catalog, Field::Upgrade,
          Field::Fits, Field::Blocks, Field::Other, Field::BuiltIn}) {
        lines << known.fields.write(field, item);
    }
    item.bonuses.clear();
    for (const Entry& entry : entries) {
        append(item.bonuses, entry.lines);
        lines << (readsAs(known, lines + QStringList(entry.text), item)
                      ? QStringList(entry.text)
                      : known.fields.write(Field::Bonus, {.bonuses = entry.lines}));
    }
    return lines;
}

} // namespace

QString writeItem(const Knowledge& known, Item item) {
    item.id.clear();
    const std::vector<Entry> entries = entriesOf(known, item);
    const QStringList tooltip = asTooltip(known, item, entries);
    const bool enough = !tooltip.isEmpty() && readsAs(known, tooltip, item);
    const QStringList lines = enough ? tooltip : inFull(known, item, entries);
    return lines.join('\n') + '\n';
}

} // namespace yunque::paste
