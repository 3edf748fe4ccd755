#include "app/models/lines_model.h"

#include "app/text/strings.h"

namespace yunque {

std::vector<Cell> LinesModel::headings() const {
    return {{.text = tr("Bonus")}, {.text = tr("Value")}, {.text = tr("Note")}, {}};
}

Row LinesModel::lineRow(const QString& prefix, const Lines& lines, std::size_t index,
                        const Line& line) const {
    const Cell name = label("stat", line.stat);
    const Cell value = statField(statInfo(line.stat), line.value,
                                 [lines, index](Character& edited, std::optional<double> typed) {
                                     lines(edited).at(index).value = typed.value_or(0);
                                 });

    std::vector<Flag> flags = flagsOn(line.stat);
    if (!game().findStat(line.stat)) {
        flags = {{FlagKind::Unknown, {"stat_not_counted", {{"name", line.stat}}}}};
    }

    const Cell remove = removeButton(name.text, [lines, index](Character& edited) {
        std::vector<Line>& list = lines(edited);
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    });
    return {prefix + QString::number(index), {name, value, flagCell(flags, true), remove}};
}

bool LinesModel::addLine(const QString& prefix, const Lines& lines, const Line& line) {
    std::size_t index = 0;
    const bool added = planner().selection.edit(tr("add “%1”").arg(words().stat(line.stat)),
                                                [&](Character& edited) {
                                                    index = lines(edited).size();
                                                    lines(edited).push_back(line);
                                                });
    if (added) {
        Q_EMIT editSuggested(prefix + QString::number(index), Value);
    }
    return added;
}

} // namespace yunque
