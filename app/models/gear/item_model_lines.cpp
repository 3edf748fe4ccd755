// The lower part of the item editor: a section for each kind of line.
#include "app/models/gear/item_model.h"

#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/item_rules.h"

namespace yunque {

std::optional<Row> ItemModel::kindSection(const LineKind& kind) {
    const bool ticks = kind.style == LineKind::Style::Ticks;
    const std::vector<HeldOption> held = heldOptions(game(), item(), kind.id);
    std::vector<Row> list = ticks ? tickRows(kind) : std::vector<Row>();
    const bool loneTick = list.size() == 1;
    std::vector<const LineOption*> ticked;
    for (const HeldOption& one : held) {
        if (one.option == nullptr || one.option->source.empty()) {
            list.push_back(bonusRow(one.lines.front()));
        } else if (!ticks || !contains(one.option->slots, item().slot) ||
                   contains(ticked, one.option)) {
            list.push_back(optionRow(kind, one));
        }
        ticked.push_back(one.option);
    }
    for (std::size_t index = 0; kind.id.empty() && index < item().bonuses.size(); ++index) {
        if (findBy(game().lineKinds, &LineKind::id, item().bonuses[index].kind) == nullptr) {
            list.push_back(bonusRow(index));
        }
    }
    if (loneTick && list.size() == 1) {
        return list.front();
    }

    const bool usualHere = contains(kind.slots, item().slot);
    if (list.empty() && !usualHere && !kind.id.empty()) {
        return std::nullopt;
    }

    const std::size_t count = kind.boosts.empty()
                                  ? held.size()
                                  : static_cast<std::size_t>(std::max(0, boostCount(item(), kind)));
    const bool named = !kind.options.empty() && !kind.options.front().source.empty();
    if (kind.boosts.empty() && !ticks) {
        list.push_back(named ? addOptionRow(kind) : addLineRow(kind));
    } else if (!ticks) {
        for (Row& row : list) {
            row.cells[Value] = figureCell(row.cells[Value].text);
            row.cells[Remove] = {};
        }
        list.insert(list.begin(), boostRow(kind));
    }

    Row rows = section("kind/" + qs(kind.id), words().name("line_kind", kind.id), std::move(list));
    rows.cells.front().tip = words().tip("line_kind", kind.id);
    rows.cells.push_back(kind.most > 0 ? figureCell(QString("%1/%2").arg(count).arg(kind.most))
                                       : Cell());
    if (kind.most > 0 && count > kind.most) {
        rows.cells.push_back({.text = tr("too many"),
                              .icon = iconOf(FlagKind::NotAllowed),
                              .tone = toneOf(FlagKind::NotAllowed)});
    } else if (!held.empty()) {
        rows.cells.push_back(worthHeading());
    }
    return rows;
}

Row ItemModel::bonusRow(std::size_t index) const {
    const Line& line = item().bonuses[index];
    Row row = lineRow(linePrefix, lines(), index, line);

    const LineOption* option = optionFor(game(), line);
    if (option != nullptr && !option->anyBetween) {
        row.cells[Value].choices = [option, stat = game().stat(line.stat)] {
            std::vector<Choice> choices;
            for (const double value : option->values()) {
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
    row.cells[Note] = withWorth(row.cells[Note], index, line.stat);
    return row;
}

Cell ItemModel::worthHeading() const {
    const QString goal = GoalText::name(planner().advisor.goal());
    return {.text = tr("Adds to: %1").arg(goal),
            .tip = tr("What you would lose without each line. Choose the goal under Best bonus.")};
}

Cell ItemModel::withWorth(Cell note, std::optional<std::size_t> line,
                          const std::string& stat) const {
    const LineWorths& worths = planner().advisor.lines();
    const auto worth = std::ranges::find_if(worths.lines, [&](const LineWorth& one) {
        return one.itemId == item().id && one.line == line && one.stat == stat;
    });
    const std::optional<StatIndex> index = game().findStat(stat);
    if (worth == worths.lines.end() || !index ||
        (worth->loss == 0 && game().stats[*index].effect == Effect::NotModelled)) {
        return note;
    }

    const Goal goal = planner().advisor.goal();
    const QString share = GoalText::share(goal, worth->loss, worths.score);
    const QString tip =
        tr("Worth %1 to your goal (%2): without it, %3 instead of %4. Choose the goal under Best "
           "bonus.")
            .arg(share, GoalText::name(goal), GoalText::score(goal, worths.score - worth->loss),
                 GoalText::score(goal, worths.score));
    if (note.text.isEmpty() || note.icon.isEmpty()) {
        return {.text = share, .tip = tip, .tone = toneOfGain(worth->loss)};
    }
    note.text = worth->loss == 0 ? note.text : share + QStringLiteral(" · ") + note.text;
    note.tip += '\n' + tip;
    return note;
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
    const auto choices = [this, &kind] {
        std::vector<std::string> usual =
            kind.options.empty() ? game().usualCharacterLines : std::vector<std::string>();
        for (const LineOption& option : kind.options) {
            if (contains(option.slots, item().slot)) {
                usual.push_back(option.stat());
            }
        }
        return bonusChoices(usual, usual.empty() || kind.options.empty()
                                       ? QString()
                                       : words().text(Message{"unusual_bonus"}));
    };
    const auto add = [this, &kind](const QString& stat) {
        Line line{.stat = stat.toStdString(), .kind = kind.id};
        const LineOption* option = optionFor(game(), line);
        line.value = option != nullptr && !option->anyBetween ? option->values().back()
                                                              : game().stat(line.stat).neutral();
        return addLine(linePrefix, lines(), line);
    };
    return addRow(addBonusKey + qs(kind.id), words().name("add_line", kind.id), choices, add);
}

} // namespace yunque
