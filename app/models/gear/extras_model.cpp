#include "app/models/gear/extras_model.h"

#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

std::vector<Row> ExtrasModel::rows() {
    const auto own = [](Character& edited) -> std::vector<Line>& { return edited.bonuses; };
    std::vector<Row> list{
        hintRow("hint", words().name("hint", "lines")),
        section("own", tr("Always"), listRows("own/", own, character().bonuses)),
    };

    if (const GearSet* set = findGearSet(character())) {
        const auto ofSet = [](Character& edited) -> std::vector<Line>& {
            return findGearSet(edited)->bonuses;
        };
        list.push_back(section("set/" + qs(set->name),
                               tr("Only with the set “%1”").arg(qs(set->name)),
                               listRows("set/", ofSet, set->bonuses)));
    }
    return list;
}

std::vector<Row> ExtrasModel::listRows(const QString& prefix, const LineFields::Lines& lines,
                                       const std::vector<Line>& shown) {
    using enum LineFields::Column;
    std::vector<Row> list;
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const Line& line = shown[index];
        const auto isEnd = [&](const FigureInfo& figure) {
            return figure.stat == line.stat || figure.upTo == line.stat;
        };
        const bool typedElsewhere = prefix == "own/"
                                        ? statInfo(line.stat).typed
                                        : std::ranges::any_of(game().setFigures, isEnd);
        if (line.kind == observedKind && typedElsewhere) {
            continue; // edited as the total that it corrects
        }
        Row row = m_lines.lineRow(prefix, lines, index, line);

        // The note's column holds where the line comes from, so its flag moves to the name.
        if (const Cell& flag = row.cells[Note]; !flag.icon.isEmpty()) {
            row.cells[Name].icon = flag.icon;
            row.cells[Name].iconTone = flag.tone;
            row.cells[Name].tip = flag.tip;
        }
        row.cells[Note] = textField(row.cells[Name].text, line.label,
                                    [lines, index](Character& edited, const std::string& text) {
                                        lines(edited).at(index).label = text;
                                    });
        if (line.label.empty()) {
            row.cells[Note].text = tr("where from?");
            row.cells[Note].tone = Tone::Muted;
        }
        list.push_back(std::move(row));
    }

    const auto add = [this, prefix, lines](const std::string& stat) {
        return m_lines.addLine(prefix, lines, {.stat = stat, .value = game().stat(stat).neutral()});
    };
    list.push_back(addRow(prefix + "add", words().name("add_line", ""),
                          [this, add] { return bonusChoices(game().usualCharacterLines, add); }));
    return list;
}

} // namespace yunque
