#include "app/models/gear/item_line_rows.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/item_rules.h"

namespace yunque {

std::optional<Row> ItemLineRows::kindSection(const LineKind& kind) const {
    const bool ticks = kind.style == LineKind::Style::Ticks;
    const std::vector<HeldOption> held = heldOptions(game(), item(), kind.id);
    std::vector<Row> list = ticks ? m_options.tickRows(kind) : std::vector<Row>();
    const bool loneTick = list.size() == 1;
    std::vector<const LineOption*> ticked;
    for (const HeldOption& one : held) {
        if (one.option == nullptr || one.option->source.empty()) {
            list.push_back(bonusRow(one.lines.front()));
        } else if (!ticks || !contains(one.option->slots, item().slot) ||
                   contains(ticked, one.option)) {
            list.push_back(m_options.optionRow(kind, one));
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
        if (kind.most == 0 || count < kind.most) {
            list.push_back(named ? m_options.addOptionRow(kind) : addLineRow(kind));
        }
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

Row ItemLineRows::bonusRow(std::size_t index) const {
    const Line& line = item().bonuses[index];
    Row row = lineRow(linePrefix, lines(), index, line);

    if (const LineKind* kind = findBy(game().lineKinds, &LineKind::id, line.kind);
        kind != nullptr && kind->boosts.empty()) {
        const auto swap = [this, kind, index](const std::string& stat) {
            const bool swapped = change(words().stat(stat), [&](Character& edited) {
                itemIn(edited).bonuses.at(index) = newLine(*kind, stat);
            });
            suggestValue(linePrefix + QString::number(index));
            return swapped;
        };
        row.cells[Name].editor =
            Cell::Swap{{[this, kind, swap] { return lineChoices(*kind, swap); }}};
        row.cells[Name].tip += '\n' + tr("Click to swap it for another bonus.");
    }

    const LineOption* option = optionFor(game(), line);
    if (option != nullptr && !option->anyBetween) {
        auto& field = std::get<Cell::Number>(row.cells[Value].editor);
        field.suggestions = [option, stat = game().stat(line.stat), set = field.set] {
            std::vector<Choice> choices;
            for (const double value : option->values()) {
                choices.insert(choices.begin(), {formatStat(stat, value),
                                                 std::bind_front(set, editableStat(stat, value))});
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

Row ItemLineRows::boostRow(const LineKind& kind) const {
    if (builtInBonuses(game(), item()).empty() && boostCount(item(), kind) == 0) {
        return hintRow("boost/" + qs(kind.id),
                       tr("Add the built-in bonuses first: these raise them."));
    }
    const auto choices = [this, &kind] {
        std::vector<Choice> list;
        for (int count = 0; count <= std::ssize(kind.boosts); ++count) {
            const auto set = [this, &kind, count](Character& edited) {
                setBoostCount(game(), itemIn(edited), kind, count);
            };
            list.push_back(
                {QString::number(count), changing(words().name("line_kind", kind.id), set),
                 count == 0 ? QString() : formatPercent(formatSigned(kind.boosts[count - 1]))});
        }
        return list;
    };
    const Cell field = pickField(QString::number(boostCount(item(), kind)), choices);
    return {"boost/" + qs(kind.id), {{.text = tr("How many")}, field}};
}

Row ItemLineRows::addLineRow(const LineKind& kind) const {
    const auto add = [this, &kind](const std::string& stat) {
        return addLine(linePrefix, lines(), newLine(kind, stat));
    };
    return addRow(addBonusKey + qs(kind.id), words().name("add_line", kind.id),
                  [this, &kind, add] { return lineChoices(kind, add); });
}

std::vector<Choice> ItemLineRows::lineChoices(const LineKind& kind, const Choose& choose) const {
    std::vector<std::string> usual =
        kind.options.empty() ? game().usualCharacterLines : std::vector<std::string>();
    for (const LineOption& option : kind.options) {
        if (contains(option.slots, item().slot)) {
            usual.push_back(option.stat());
        }
    }
    return bonusChoices(
        usual, choose,
        usual.empty() || kind.options.empty() ? QString() : words().text(Message{"unusual_bonus"}));
}

Line ItemLineRows::newLine(const LineKind& kind, const std::string& stat) const {
    Line line{.stat = stat, .kind = kind.id};
    const LineOption* option = optionFor(game(), line);
    line.value = option != nullptr && !option->anyBetween ? option->values().back()
                                                          : game().stat(stat).neutral();
    return line;
}

} // namespace yunque
