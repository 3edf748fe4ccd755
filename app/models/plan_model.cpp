#include "app/models/plan_model.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/edits/shown_totals.h"
#include "core/model/find.h"

namespace yunque {

PlanModel::PlanModel(Planner& planner, QObject* parent) : RowModel(parent), m_planner(planner) {
    connect(&planner.selection, &Selection::changed, this, &RowModel::refresh);
}

bool PlanModel::change(const QString& what, const Document::Edit& edit) const {
    return m_planner.selection.edit(tr("change “%1”").arg(what), edit);
}

Cell PlanModel::label(std::string_view kind, std::string_view id) const {
    return {.text = words().name(kind, id), .tip = words().tip(kind, id)};
}

Cell PlanModel::textField(const QString& what, const std::string& text, const SetText& set) const {
    return {
        .text = qs(text),
        .editor = Cell::Editor::Text,
        .editText = qs(text),
        .apply =
            [this, what, set](const QString& typed) {
                return change(what,
                              [&](Character& c) { set(c, typed.simplified().toStdString()); });
            },
    };
}

Cell PlanModel::statField(const StatInfo& stat, std::optional<double> value,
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
            m_planner.document.refuse(form.arg(name, typed));
            return false;
        }
        return change(name, [&](Character& c) { set(c, number); });
    };
    return {
        .text = value ? formatStat(stat, *value) : tr("blank"),
        .tone = value ? Tone::Normal : Tone::Muted,
        .numeric = true,
        .editor = Cell::Editor::Number,
        .editText = value ? editableStat(stat, *value) : QString(),
        .apply = apply,
    };
}

Cell PlanModel::pickField(const QString& what, const QString& shown, Choices choices,
                          const SetText& set) const {
    return {
        .text = shown.isEmpty() ? tr("not set") : shown,
        .tone = shown.isEmpty() ? Tone::Muted : Tone::Normal,
        .editor = Cell::Editor::Pick,
        .choices = std::move(choices),
        .apply =
            [this, what, set](const QString& id) {
                return change(what, [&](Character& c) { set(c, id.toStdString()); });
            },
    };
}

Cell PlanModel::figureField(const FigureInfo& figure, std::optional<ShownFigure> value,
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
            m_planner.document.refuse(form.arg(name, typed));
            return false;
        }
        return change(name, [&](Character& edited) { set(edited, read); });
    };

    Cell field{.text = range ? tr("min–max") : tr("blank"),
               .tip = words().tip("figure", figure.id),
               .tone = Tone::Muted,
               .numeric = true,
               .editor = Cell::Editor::Number,
               .apply = apply};
    if (value) {
        const auto low = static_cast<Whole>(value->low);
        const auto high = static_cast<Whole>(value->high);
        field.text =
            range ? formatRange(low, high) : formatStat(game().stat(figure.stat), value->low);
        field.tone = Tone::Normal;
        field.editText = range ? QString("%1-%2").arg(low).arg(high) : QString::number(low);
    }
    return field;
}

Cell PlanModel::setFigureField(const FigureInfo& figure) const {
    const StatIndex top = game().indexOf(figure.upTo);
    const Totals& totals = sheet().fighter.totals;
    const ShownFigure range{totals[game().indexOf(figure.stat)], totals[top]};
    return figureField(figure, sheet().known[top] ? std::optional(range) : std::nullopt,
                       [this, figure](Character& edited, std::optional<ShownFigure> typed) {
                           typeSetFigure(m_planner.document.rules(), edited, figure, typed);
                       });
}

Cell PlanModel::checkField(const QString& text, bool checked,
                           const std::function<void(Character&, bool)>& set) const {
    return {.text = text,
            .editor = Cell::Editor::Check,
            .checked = checked,
            .apply = [this, text, set](const QString& on) {
                return change(text, [&](Character& edited) { set(edited, on == "true"); });
            }};
}

Cell PlanModel::removeButton(const QString& what, const Document::Edit& remove) const {
    return removeCell(tr("Remove %1").arg(what), [this, what, remove] {
        return m_planner.selection.edit(tr("remove “%1”").arg(what), remove);
    });
}

Row PlanModel::addRow(const QString& key, const QString& prompt, Choices choices,
                      std::function<bool(const QString&)> add) const {
    return {key,
            {{.text = prompt,
              .icon = "plus",
              .tone = Tone::Accent,
              .editor = Cell::Editor::Pick,
              .choices = std::move(choices),
              .apply = std::move(add)}}};
}

Cell PlanModel::flagCell(const std::vector<Flag>& flags, bool brief) const {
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

Cell PlanModel::statNote(const std::string& stat) const {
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

std::vector<Flag> PlanModel::flagsOn(const std::string& stat) const {
    std::vector<Flag> flags;
    for (const Flag& flag : m_planner.selection.flags()) {
        if (flag.side == m_planner.selection.editedSide() && flag.stat == stat &&
            flag.itemId.empty()) {
            flags.push_back(flag);
        }
    }
    return flags;
}

std::vector<Choice> PlanModel::wordChoices(std::string_view kind,
                                           const std::vector<std::string>& ids) const {
    std::vector<Choice> choices;
    choices.reserve(ids.size());
    for (const std::string& id : ids) {
        choices.push_back({.id = qs(id),
                           .text = words().name(kind, id),
                           .keywords = words().keywords(kind, id),
                           .tip = words().tip(kind, id)});
    }
    return choices;
}

std::vector<Choice> PlanModel::bonusChoices(const std::vector<std::string>& first,
                                            const QString& restNote) const {
    std::vector<std::string> ids = first;
    for (const StatInfo& stat : game().stats) {
        const bool bonus = stat.role == StatRole::Bonus || stat.role == StatRole::Primary;
        if (bonus && !contains(first, stat.id)) {
            ids.push_back(stat.id);
        }
    }

    std::vector<Choice> choices = wordChoices("stat", ids);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (i >= first.size() && !restNote.isEmpty()) {
            choices[i].note = restNote;
        } else if (game().stat(ids[i]).effect == Effect::None) {
            choices[i].note = words().name("hint", "no_effect");
        } else if (game().stat(ids[i]).effect == Effect::NotModelled) {
            choices[i].note = tr("not modelled");
        }
    }
    return choices;
}

} // namespace yunque
