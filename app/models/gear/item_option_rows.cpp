#include "app/models/gear/item_option_rows.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"
#include "core/sheets/item_rules.h"

namespace yunque {

std::vector<Row> ItemOptionRows::tickRows(const LineKind& kind) const {
    const std::vector<HeldOption> all = heldOptions(game(), item(), kind.id);
    std::vector<Row> list;
    for (const LineOption& option : kind.options) {
        if (!contains(option.slots, item().slot)) {
            continue;
        }
        const HeldOption* held = findBy(all, &HeldOption::option, &option);
        const std::vector<Line> lines =
            held == nullptr ? linesOf(kind, option, option.firstGrade, item()) : linesIn(*held);
        const auto set = [this, lines, one = held == nullptr ? HeldOption() : *held](
                             Character& edited, bool on) {
            editStock(edited, [&](Item& changed) {
                if (on && one.lines.empty()) {
                    append(changed.bonuses, lines);
                } else if (!on && !one.lines.empty()) {
                    replaceOption(changed, one, {});
                }
            });
        };

        Cell tick = checkField(words().name("source", option.source), held != nullptr, set);
        tick.tip = itemText().effect(lines) + '\n' + words().tip("stat", option.stat());
        const StatInfo& stat = game().stat(lines.front().stat);
        list.push_back(
            {"tick/" + qs(option.source),
             {tick,
              figureCell(stat.unit == Unit::Switch ? QString()
                                                   : formatPart(stat, lines.front().value),
                         held == nullptr ? Tone::Muted : Tone::Normal),
              held == nullptr ? Cell() : optionNote(kind, *held)}});
    }
    return list;
}

Row ItemOptionRows::optionRow(const LineKind& kind, const HeldOption& held) const {
    const QString name = words().name("source", held.option->source);
    const QString effect = itemText().effect(linesIn(held));
    const Cell remove = removeButton(name, [this, held](Character& edited) {
        editStock(edited, [&](Item& changed) { replaceOption(changed, held, {}); });
    });
    return {linePrefix + QString::number(held.lines.front()),
            {{.text = name,
              .detail = kind.style == LineKind::Style::Tiers ? effect : QString(),
              .tip = effect + '\n' + words().tip("stat", held.option->stat())},
             held.option->values().size() > 1 ? gradeField(kind, held) : Cell(),
             optionNote(kind, held),
             remove}};
}

Cell ItemOptionRows::gradeField(const LineKind& kind, const HeldOption& held) const {
    const LineOption& option = *held.option;
    const auto setGrade = [this, &kind, held](int grade, Character& edited) {
        Item& changed = itemIn(edited);
        std::vector<Line> lines = linesOf(kind, *held.option, grade, changed);
        lines.front().label = changed.bonuses[held.lines.front()].label;
        lines.front().otherKeys = changed.bonuses[held.lines.front()].otherKeys;
        replaceOption(changed, held, lines);
    };
    const auto choices = [this, &kind, &option, setGrade] {
        std::vector<Choice> list;
        for (int grade = option.lastGrade(); grade >= option.firstGrade; --grade) {
            list.push_back(
                {ItemText::grade(kind, grade),
                 changing(words().name("source", option.source), std::bind_front(setGrade, grade)),
                 itemText().effect(linesOf(kind, option, grade, item())), QString::number(grade)});
        }
        return list;
    };

    const Line& line = item().bonuses[held.lines.front()];
    QStringList shown;
    if (line.grade) {
        shown << ItemText::grade(kind, *line.grade);
    }
    if (!line.grade || kind.style != LineKind::Style::Tiers) {
        shown << formatStat(game().stat(line.stat), line.value);
    }
    return pickField(shown.join(": "), choices);
}

Cell ItemOptionRows::optionNote(const LineKind& kind, const HeldOption& held) const {
    const Argument name = Term{"source", held.option->source};
    std::vector<Flag> faults = itemFlags(game(), character().classId, item());
    std::erase_if(faults, [&](const Flag& flag) {
        const auto& arguments = flag.message.arguments;
        const bool byStat = flag.stat == held.option->stat() &&
                            findValue(arguments, "kind") == Argument(Term{"line_kind", kind.id});
        return !byStat && findValue(arguments, "option") != name &&
               findValue(arguments, "other") != name;
    });
    if (!faults.empty()) {
        return flagCell(faults, true);
    }
    // An affix of many stats is not wasted because one of them is.
    return withWorth(held.lines.size() > 2 ? Cell() : statNote(held.option->stat()),
                     held.lines.front(), item().bonuses[held.lines.front()].stat);
}

Row ItemOptionRows::addOptionRow(const LineKind& kind) const {
    return addRow(addBonusKey + qs(kind.id), words().name("add_line", kind.id),
                  [this, &kind] { return optionChoices(kind); });
}

bool ItemOptionRows::addOption(const LineKind& kind, const LineOption& option, int grade) const {
    std::size_t index = 0;
    const bool added = selection().edit(
        tr("add “%1”").arg(words().name("source", option.source)), [&](Character& edited) {
            editStock(edited, [&](Item& changed) {
                index = changed.bonuses.size();
                append(changed.bonuses, linesOf(kind, option, grade, changed));
            });
        });
    if (added && kind.style != LineKind::Style::Tiers && option.values().size() > 1) {
        suggestValue(linePrefix + QString::number(index));
    }
    return added;
}

std::vector<Choice> ItemOptionRows::optionChoices(const LineKind& kind) const {
    const bool fitsHere = contains(kind.slots, item().slot);
    std::vector<Choice> list;
    for (const LineOption& option : kind.options) {
        if (fitsHere && !contains(option.slots, item().slot)) {
            continue;
        }
        // A tier is part of the name, so each is offered; another grade is chosen afterwards.
        const bool tiers = kind.style == LineKind::Style::Tiers && option.values().size() > 1;
        for (int grade = option.lastGrade();
             grade >= (tiers ? option.firstGrade : option.lastGrade()); --grade) {
            const QString effect = itemText().effect(linesOf(kind, option, grade, item()));
            const QString keywords =
                words().keywords("source", option.source) + words().keywords("stat", option.stat());
            list.push_back(
                {itemText().name(kind, option, tiers ? std::optional(grade) : std::nullopt),
                 [this, &kind, &option, grade] { return addOption(kind, option, grade); }, effect,
                 tiers ? keywords + QString::number(grade) : keywords});
        }
    }
    return list;
}

std::vector<Line> ItemOptionRows::linesIn(const HeldOption& held) const {
    std::vector<Line> list;
    list.reserve(held.lines.size());
    for (const std::size_t index : held.lines) {
        list.push_back(item().bonuses[index]);
    }
    return list;
}

} // namespace yunque
