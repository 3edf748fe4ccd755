#include "app/models/gear/line_fields.h"

#include "app/text/numbers.h"

namespace yunque {

std::vector<Cell> LineFields::headings() {
    return {{.text = tr("Bonus")}, {.text = tr("Value")}, {.text = tr("Note")}, {}};
}

Row LineFields::lineRow(const QString& prefix, const Lines& lines, std::size_t index,
                        const Line& line) const {
    const Cell name = label("stat", line.stat);
    const StatInfo stat = statInfo(line.stat);
    const Cell value = statField(
        stat, line.value,
        [lines, index, neutral = stat.neutral()](Character& edited, std::optional<double> typed) {
            lines(edited).at(index).value = typed.value_or(neutral);
        });

    Cell note = statNote(line.stat);
    if (stat.unit == Unit::Multiplier && line.value < stat.neutral()) {
        note = {.text = tr("lowers damage"),
                .tip =
                    tr("This is %1. For 10 % more damage, type 110.").arg(formatTimes(line.value)),
                .icon = "warning",
                .tone = Tone::Warning};
    } else if (stat.unit == Unit::Multiplier && note.text.isEmpty()) {
        note = {.text = formatTimes(line.value), .tone = Tone::Muted};
    }

    const Cell remove = removeButton(name.text, [lines, index](Character& edited) {
        std::vector<Line>& list = lines(edited);
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    });
    return {prefix + QString::number(index), {name, value, note, remove}};
}

bool LineFields::addLine(const QString& prefix, const Lines& lines, const Line& line) const {
    std::size_t index = 0;
    const bool added =
        selection().edit(tr("add “%1”").arg(words().stat(line.stat)), [&](Character& edited) {
            index = lines(edited).size();
            lines(edited).push_back(line);
        });
    if (added) {
        suggestValue(prefix + QString::number(index));
    }
    return added;
}

} // namespace yunque
