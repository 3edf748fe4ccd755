// The lower part of the item editor: a section for each kind of line.
#include "app/models/item_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/analysis/item_figures.h"
#include "core/analysis/item_rules.h"
#include "core/model/find.h"

namespace yunque {
namespace {

constexpr const char* linePrefix = "line/";

QString gradeText(std::size_t grade) {
    return '+' + QString::number(grade);
}

} // namespace

std::optional<Row> ItemModel::kindSection(const LineKind& kind) {
    std::vector<Row> list;
    for (std::size_t index = 0; index < item().bonuses.size(); ++index) {
        const std::string& id = item().bonuses[index].kind;
        const bool foreign = findBy(game().lineKinds, &LineKind::id, id) == nullptr;
        if (id == kind.id || (foreign && kind.id.empty())) {
            list.push_back(bonusRow(index));
        }
    }
    const bool usualHere = contains(kind.slots, item().slot);
    if (list.empty() && !usualHere && !kind.id.empty()) {
        return std::nullopt;
    }

    const std::size_t count = kind.boosts.empty()
                                  ? list.size()
                                  : static_cast<std::size_t>(std::max(0, boostCount(item(), kind)));
    if (kind.boosts.empty()) {
        list.push_back(addLineRow(kind));
    } else {
        for (Row& row : list) {
            row.cells[Value] = figureCell(row.cells[Value].text);
            row.cells[Remove] = {};
        }
        list.insert(list.begin(), boostRow(kind));
    }

    Row rows = section("kind/" + qs(kind.id), words().name("line_kind", kind.id), std::move(list));
    rows.cells.front().tip = words().tip("line_kind", kind.id);
    rows.cells.push_back(figureCell(QString("%1/%2").arg(count).arg(kind.most)));
    if (count > kind.most) {
        rows.cells.push_back({.text = tr("too many"),
                              .icon = iconOf(FlagKind::NotAllowed),
                              .tone = toneOf(FlagKind::NotAllowed)});
    }
    return rows;
}

Row ItemModel::bonusRow(std::size_t index) const {
    const Line& line = item().bonuses[index];
    Row row = lineRow(linePrefix, lines(), index, line);

    const LineOption* option = optionFor(game(), line);
    if (option != nullptr && !option->source.empty()) {
        row.cells[Name].tip = row.cells[Name].text;
        row.cells[Name].text = words().name("source", option->source);
        row.cells[Value] = gradeField(index, *option);
    } else if (option != nullptr && !option->anyBetween) {
        row.cells[Value].choices = [option, stat = game().stat(line.stat)] {
            std::vector<Choice> choices;
            for (const double value : option->values) {
                choices.insert(choices.begin(),
                               {editableStat(stat, value), formatStat(stat, value)});
            }
            return choices;
        };
    }

    std::vector<Flag> faults = itemFlags(game(), character().classId, item());
    std::erase_if(faults, [&](const Flag& flag) {
        const std::optional<Argument> kind = findValue(flag.message.arguments, "kind");
        return flag.stat != line.stat || kind != Argument(Term{"line_kind", line.kind});
    });
    const std::optional<Message> unusual = unusualLine(game(), item().slot, line);
    if (!faults.empty()) {
        row.cells[Note] = flagCell(faults, true);
    } else if (unusual && row.cells[Note].text.isEmpty()) {
        row.cells[Note] = {.text = words().text(*unusual),
                           .tip = tr("The stock game does not roll this, but servers differ. It "
                                     "still counts."),
                           .icon = iconOf(FlagKind::Advice),
                           .tone = Tone::Muted,
                           .wraps = true};
    }
    return row;
}

Cell ItemModel::gradeField(std::size_t index, const LineOption& option) const {
    const Line& line = item().bonuses[index];
    const StatInfo& stat = game().stat(line.stat);

    const auto choices = [&option, &stat] {
        std::vector<Choice> list;
        for (std::size_t grade = 0; grade < option.values.size(); ++grade) {
            const QString id = QString::number(grade);
            list.insert(list.begin(),
                        {id, gradeText(grade), formatStat(stat, option.values[grade]), id});
        }
        return list;
    };
    const auto set = [this, index, &option](Character& edited, const std::string& id) {
        Line& stone = itemIn(edited).bonuses.at(index);
        stone.grade = std::stoi(id);
        stone.value = option.values.at(*stone.grade);
    };
    const QString grade = line.grade ? gradeText(*line.grade) + ": " : QString();
    return pickField(words().name("source", option.source), grade + formatStat(stat, line.value),
                     choices, set);
}

Row ItemModel::boostRow(const LineKind& kind) const {
    if (builtInBonuses(game(), item()).empty() && boostCount(item(), kind) == 0) {
        return hintRow("boost/" + qs(kind.id),
                       tr("Add the built-in bonuses first: these raise them."));
    }
    const auto choices = [&kind] {
        std::vector<Choice> list{{"0", "0"}};
        for (const double percent : kind.boosts) {
            const QString count = QString::number(list.size());
            list.push_back({count, count, formatPercent(formatSigned(percent))});
        }
        return list;
    };
    const Cell field =
        pickField(words().name("line_kind", kind.id), QString::number(boostCount(item(), kind)),
                  choices, [this, &kind](Character& edited, const std::string& count) {
                      setBoostCount(game(), itemIn(edited), kind, std::stoi(count));
                  });
    return {"boost/" + qs(kind.id), {{.text = tr("How many")}, field}};
}

Row ItemModel::addLineRow(const LineKind& kind) {
    const auto add = [this, &kind](const QString& stat) {
        Line line{.stat = stat.toStdString(), .kind = kind.id};
        if (const LineOption* option = optionFor(game(), line);
            option != nullptr && !option->anyBetween) {
            line.value = option->values.back();
            line.source = option->source;
            if (!line.source.empty()) {
                line.grade = static_cast<int>(option->values.size()) - 1;
            }
        }
        return addLine(linePrefix, lines(), line);
    };
    return addRow(
        addBonusKey + qs(kind.id), words().name("add_line", kind.id),
        [this, &kind] { return lineChoices(kind); }, add);
}

std::vector<Choice> ItemModel::lineChoices(const LineKind& kind) const {
    std::vector<std::string> usual;
    std::vector<Choice> named;
    for (const LineOption& option : kind.options) {
        if (!contains(option.slots, item().slot)) {
            continue;
        }
        usual.push_back(option.stat);
        if (!option.source.empty()) {
            named.push_back({qs(option.stat), words().name("source", option.source),
                             words().stat(option.stat),
                             words().keywords("source", option.source) +
                                 words().keywords("stat", option.stat)});
        }
    }
    if (!named.empty()) {
        return named;
    }
    return bonusChoices(usual, usual.empty() ? QString() : words().text(Message{"unusual_bonus"}));
}

} // namespace yunque
