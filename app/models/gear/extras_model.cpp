#include "app/models/gear/extras_model.h"

#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

std::vector<Row> ExtrasModel::rows() {
    const auto own = [](Character& edited) -> std::vector<Line>& { return edited.bonuses; };
    std::vector<Row> list{
        hintRow("hint", words().name("hint", "lines")),
        section("own", tr("Always"), listRows({"own/", own, character().bonuses})),
    };

    if (const GearSet* set = findGearSet(character())) {
        const auto ofSet = [](Character& edited) -> std::vector<Line>& {
            return findGearSet(edited)->bonuses;
        };
        list.push_back(section("set/" + qs(set->name),
                               tr("Only with the set “%1”").arg(qs(set->name)),
                               listRows({"set/", ofSet, set->bonuses})));
    }
    return list;
}

std::vector<Row> ExtrasModel::listRows(const List& list) {
    std::vector<std::string> groups;
    for (const Line& line : list.shown) {
        if (!line.label.empty() && !contains(groups, line.label) && !isTypedElsewhere(list, line)) {
            groups.push_back(line.label);
        }
    }
    if (m_newGroupIn == subject() + list.prefix && !contains(groups, m_newGroup)) {
        groups.push_back(m_newGroup);
    }

    std::vector<Row> rows = groupRows(list, {});
    for (const std::string& group : groups) {
        rows.push_back(groupHeading(list, group));
        append(rows, groupRows(list, group));
    }
    rows.push_back(newGroupRow(list));
    return rows;
}

std::vector<Row> ExtrasModel::groupRows(const List& list, const std::string& group) {
    std::vector<Row> rows;
    for (std::size_t index = 0; index < list.shown.size(); ++index) {
        if (const Line& line = list.shown[index];
            line.label == group && !isTypedElsewhere(list, line)) {
            rows.push_back(m_lines.lineRow(list.prefix, list.lines, index, line));
            for (Cell& cell : rows.back().cells) {
                cell = dimmedIf(character().groupsOff.contains(group), cell);
            }
        }
    }
    const auto add = [this, prefix = list.prefix, lines = list.lines,
                      group](const std::string& stat) {
        m_newGroupIn.clear();
        return m_lines.addLine(
            prefix, lines, {.stat = stat, .value = game().stat(stat).neutral(), .label = group});
    };
    rows.push_back(addRow(list.prefix + "add" + qs(group),
                          group.empty() ? words().name("add_line", "")
                                        : tr("Add a bonus to “%1”").arg(qs(group)),
                          [this, add] { return bonusChoices(game().usualCharacterLines, add); }));
    return rows;
}

Row ExtrasModel::groupHeading(const List& list, const std::string& group) const {
    Cell tick = checkField(qs(group), !character().groupsOff.contains(group),
                           [group](Character& edited, bool on) {
                               edited.groupsOff.erase(group);
                               if (!on) {
                                   edited.groupsOff.insert(group);
                               }
                           });
    tick.tip = tr("Untick it to see how you do without it.");
    tick.bold = true;
    const Cell remove = removeButton(qs(group), [lines = list.lines, group](Character& edited) {
        std::erase_if(lines(edited), [&](const Line& line) { return line.label == group; });
        edited.groupsOff.erase(group);
    });
    return {.key = list.prefix + "group/" + qs(group),
            .cells = {tick, {}, {}, remove},
            .highlighted = true};
}

Row ExtrasModel::newGroupRow(const List& list) {
    const auto start = [this, prefix = list.prefix](const QString& name) {
        m_newGroupIn = subject() + prefix;
        m_newGroup = name.toStdString();
        refresh();
        Q_EMIT editSuggested(prefix + "add" + name, 0);
        return true;
    };
    return addRow(list.prefix + "new_group", tr("Add a pet, a mount, potions or another group"),
                  [start] {
                      std::vector<Choice> choices;
                      for (const QString& name : {tr("Pet"), tr("Mount"), tr("Potions")}) {
                          choices.push_back({name, std::bind_front(start, name)});
                      }
                      choices.push_back({.text = tr("Another group"),
                                         .pick = std::bind_front(start, tr("Another group")),
                                         .note = tr("or type its name"),
                                         .pickNamed = start});
                      return choices;
                  });
}

/// A correction is edited as the total that it corrects.
bool ExtrasModel::isTypedElsewhere(const List& list, const Line& line) const {
    const auto isEnd = [&](const FigureInfo& figure) {
        return figure.stat == line.stat || figure.upTo == line.stat;
    };
    return line.kind == observedKind &&
           (&list.shown == &character().bonuses || std::ranges::any_of(game().setFigures, isEnd));
}

} // namespace yunque
