#include "app/models/fields.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/text/vocabulary.h"
#include "core/edits/copying.h"
#include "core/edits/shown_totals.h"
#include "core/model/find.h"

namespace yunque {

bool Fields::change(const QString& what, const Document::Edit& edit) const {
    return m_selection.edit(tr("change “%1”").arg(what), edit);
}

Action Fields::changing(const QString& what, Document::Edit edit) const {
    return [this, what, edit = std::move(edit)] { return change(what, edit); };
}

bool Fields::refuse(const QString& why) const {
    document().refuse(why);
    return false;
}

Cell Fields::assumedIf(bool assumed, Cell cell) {
    if (assumed) {
        cell.text = markedAssumed(cell.text);
        cell.tone = Tone::Warning;
        cell.tip =
            (tr("Assumed: it is a typical character's. Change it to say what it really is.") +
             '\n' + cell.tip)
                .trimmed();
    }
    return cell;
}

Cell Fields::label(std::string_view kind, std::string_view id) const {
    return {.text = words().name(kind, id), .tip = words().tip(kind, id)};
}

Cell Fields::textField(const QString& what, const std::string& text, const SetText& set) const {
    const auto take = [this, what, set](const QString& typed) {
        return change(what,
                      [&](Character& edited) { set(edited, typed.simplified().toStdString()); });
    };
    return {.text = qs(text), .editor = Cell::Text{qs(text), take}};
}

Cell Fields::statField(const StatInfo& stat, std::optional<double> value,
                       const SetValue& set) const {
    const auto apply = [this, stat, set](const QString& typed) {
        const QString name = words().stat(stat.id);
        const std::optional<double> number = parseStat(stat, typed);
        if (!number && !typed.trimmed().isEmpty()) {
            const QString form =
                stat.unit == Unit::Multiplier
                    ? tr("%1: “%2” is not a percent such as 110, or a factor such as x1.1.")
                : stat.unit == Unit::HundredthsOfPercent
                    ? tr("%1: “%2” is not a number with two decimals at most.")
                    : tr("%1: “%2” is not a whole number.");
            return refuse(form.arg(name, typed));
        }
        return change(name, [&](Character& c) { set(c, number); });
    };
    return {
        .text = value ? formatStat(stat, *value) : tr("blank"),
        .tone = value ? Tone::Normal : Tone::Muted,
        .numeric = true,
        .editor = Cell::Number{{value ? editableStat(stat, *value) : QString(), apply}},
    };
}

TakeText Fields::wholeWithin(int low, int high, const QString& complaint,
                             std::function<bool(int)> set) const {
    return [this, low, high, complaint, set = std::move(set)](const QString& typed) {
        const std::optional<double> number = parseWhole(typed);
        return number && *number >= low && *number <= high ? set(static_cast<int>(*number))
                                                           : refuse(complaint.arg(typed));
    };
}

Cell Fields::pickField(const QString& shown, Choices choices) const {
    return {.text = shown.isEmpty() ? tr("not set") : shown,
            .tone = shown.isEmpty() ? Tone::Muted : Tone::Normal,
            .editor = Cell::Pick{std::move(choices)}};
}

Cell Fields::wordField(const QString& what, const char* kind, const std::string& current,
                       std::vector<std::string> ids, const SetText& set) const {
    const auto choose = [this, what, set](const std::string& id) {
        return change(what, [&](Character& edited) { set(edited, id); });
    };
    return pickField(words().name(kind, current), [this, kind, ids = std::move(ids), choose] {
        return wordChoices(kind, ids, choose);
    });
}

Cell Fields::figureField(const FigureInfo& figure, std::optional<ShownFigure> value,
                         const SetFigure& set) const {
    const bool range = !figure.upTo.empty();
    const auto apply = [this, range, set,
                        name = words().name("figure", figure.id)](const QString& typed) {
        const std::optional<double> one = parseWhole(typed);
        const std::optional<ShownFigure> read = range ? parseRange(typed)
                                                : one ? std::optional(ShownFigure{*one, *one})
                                                      : std::nullopt;
        if (!read && !typed.trimmed().isEmpty()) {
            const QString form = range ? tr("%1: “%2” is not a range such as 237-277.")
                                       : tr("%1: “%2” is not a whole number.");
            return refuse(form.arg(name, typed));
        }
        return change(name, [&](Character& edited) { set(edited, read); });
    };

    Cell field{.text = range ? tr("min–max") : tr("blank"),
               .tip = words().tip("figure", figure.id),
               .tone = Tone::Muted,
               .numeric = true,
               .editor = Cell::Number{{{}, apply}}};
    if (value) {
        const auto low = static_cast<Whole>(value->low);
        const auto high = static_cast<Whole>(value->high);
        field.text =
            range ? formatRange(low, high) : formatStat(game().stat(figure.stat), value->low);
        field.tone = Tone::Normal;
        field.editor = Cell::Number{
            {range ? QString("%1-%2").arg(low).arg(high) : QString::number(low), apply}};
    }
    return field;
}

Cell Fields::setFigureField(const FigureInfo& figure) const {
    const StatIndex top = game().indexOf(figure.upTo);
    const Totals& totals = sheet().fighter.totals;
    const ShownFigure range{totals[game().indexOf(figure.stat)], totals[top]};
    Cell field = figureField(figure, sheet().known[top] ? std::optional(range) : std::nullopt,
                             [this, figure](Character& edited, std::optional<ShownFigure> typed) {
                                 copyRange(document().rules(), edited, figure, typed);
                             });
    const bool assumed = character().filledIn.stats.contains(figure.upTo);
    if (!assumed && sheet().known[top] && !character().pinned.contains(figure.upTo) &&
        range.high != sheet().fighter.build->summed[top]) {
        field.text = markedAssumed(field.text);
        field.tip.prepend(tr("An estimate, scaled from the range that you typed.") + '\n');
    }
    return assumedIf(assumed, field);
}

Cell Fields::checkField(const QString& text, bool checked,
                        const std::function<void(Character&, bool)>& set) const {
    const auto tick = [this, text, set](bool on) {
        return change(text, [&](Character& edited) { set(edited, on); });
    };
    return {.text = text, .editor = Cell::Check{checked, tick}};
}

Cell Fields::removeButton(const QString& what, const Document::Edit& remove) const {
    return removeCell(tr("Remove %1").arg(what), [this, what, remove] {
        return m_selection.edit(tr("remove “%1”").arg(what), remove);
    });
}

Cell Fields::flagCell(const std::vector<Flag>& flags, bool brief) const {
    if (flags.empty()) {
        return {};
    }
    QStringList sentences;
    QStringList messages;
    for (const Flag& flag : flags) {
        sentences << words().text(flag);
        messages << words().text(flag.message);
    }
    const Flag& first = gravest(flags);
    return {
        .text = brief ? words().brief(first) : messages.join(' '),
        .tip = sentences.join('\n'),
        .icon = iconOf(first.kind),
        .tone = toneOf(first.kind),
        .wraps = true,
    };
}

Cell Fields::statNote(const std::string& stat) const {
    std::vector<Flag> flags = flagsOn(stat);
    if (!game().findStat(stat)) {
        flags = {{FlagKind::Unknown, {"stat_not_counted", {{"name", stat}}}}};
    } else if (flags.empty() && game().stat(stat).effect == Effect::NotModelled) {
        return {.text = tr("not modelled"),
                .tip = words().name("hint", "not_modelled"),
                .tone = Tone::Muted};
    }
    return flagCell(flags, true);
}

std::vector<Flag> Fields::flagsOn(const std::string& stat) const {
    std::vector<Flag> flags;
    for (const Flag& flag : m_selection.flags()) {
        if (flag.side == m_selection.editedSide() && flag.stat == stat && flag.itemId.empty()) {
            flags.push_back(flag);
        }
    }
    return flags;
}

std::vector<Choice> Fields::wordChoices(std::string_view kind, const std::vector<std::string>& ids,
                                        const Choose& choose) const {
    std::vector<Choice> choices;
    choices.reserve(ids.size());
    for (const std::string& id : ids) {
        choices.push_back({.text = id.empty() ? tr("not set") : words().name(kind, id),
                           .pick = [choose, id] { return choose(id); },
                           .keywords = words().keywords(kind, id),
                           .tip = words().tip(kind, id)});
        choices.back().isCalled = [&vocabulary = Vocabulary::of(game().folder),
                                   kind = std::string(kind), id](const QString& search) {
            const QString key = vocabulary.key(search);
            return !key.isEmpty() &&
                   std::ranges::any_of(
                       vocabulary.names(kind, id) + vocabulary.terms(kind, id),
                       [&](const QString& term) { return vocabulary.key(term) == key; });
        };
    }
    return choices;
}

std::vector<Choice> Fields::bonusChoices(const std::vector<std::string>& first,
                                         const Choose& choose, const QString& restNote) const {
    std::vector<std::string> ids = first;
    for (const StatInfo& stat : game().stats) {
        const bool bonus = stat.role == StatRole::Bonus || stat.role == StatRole::Primary;
        if (bonus && !contains(first, stat.id)) {
            ids.push_back(stat.id);
        }
    }

    std::vector<Choice> choices = wordChoices("stat", ids, choose);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        choices[i].unlikely = i >= first.size() && !first.empty();
        if (i >= first.size() && !restNote.isEmpty()) {
            choices[i].note = restNote;
        } else if (document().rules().effect(m_selection.resolved().matchup,
                                             {m_selection.editedSide(), game().indexOf(ids[i])}) ==
                   Effect::None) {
            choices[i].note = words().name("hint", "no_effect");
        } else if (game().stat(ids[i]).effect == Effect::NotModelled) {
            choices[i].note = tr("not modelled");
        }
    }
    return choices;
}

} // namespace yunque
