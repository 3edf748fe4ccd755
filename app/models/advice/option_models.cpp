#include "app/models/advice/option_models.h"

#include "app/models/cells.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"
#include "core/edits/shown_totals.h"

namespace yunque {

OptionTrialsModel::OptionTrialsModel(Selection& selection, const Designer& designer)
    : PlanModel(selection), m_designer(designer) {
    connect(&designer.options, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> OptionTrialsModel::headings() const {
    std::vector<Cell> cells{{}, figureCell(tr("As worn"))};
    for (const QString& name : {tr("Reflect"), tr("Reduction"), tr("Rate")}) {
        cells.push_back(figureCell(name));
    }
    return cells;
}

OptionTrialsModel::Trials OptionTrialsModel::on(std::size_t pieces) const {
    Trials trials;
    for (const OptionTrial& trial : *m_designer.options.value()) {
        if (trial.pieces == 0 || trial.pieces == pieces) {
            trials.push_back(&trial);
        }
    }
    return trials;
}

std::vector<Row> OptionTrialsModel::rows() {
    if (const Problem* problem = m_designer.options.problem()) {
        return {hintRow("/problem", words().text(*problem))};
    }
    const std::vector<OptionTrial>* trials = m_designer.options.value();
    if (trials == nullptr) {
        return {};
    }

    std::vector<Row> list;
    for (const Message& advice : document().rules().optionAdvice(character())) {
        list.push_back({"/advice" + QString::number(list.size()),
                        {{.text = words().text(advice),
                          .icon = "book",
                          .iconTone = Tone::Accent,
                          .wraps = true}}});
    }
    const std::size_t most = trials->back().pieces;
    if (most == 0) {
        list.push_back(noticeRow(
            "/empty", "armor", tr("Put some gear on first"),
            tr("Choose your set under Build, Gear. Yunque then tries each option on its pieces.")));
        return list;
    }

    const int chosen = selection().view().optionPieces;
    const std::size_t opened = chosen > 0 ? std::min<std::size_t>(chosen, most) : most;
    Row scores = section("/scores",
                         tr("%1, if your pieces had just one of the three")
                             .arg(GoalText::name(m_designer.options.input()->goal)),
                         {});
    for (std::size_t pieces = 1; pieces <= most; ++pieces) {
        Row& row = scores.children.emplace_back(
            scoreRow(QString::number(pieces), tr("%n piece(s)", nullptr, static_cast<int>(pieces)),
                     on(pieces)));
        row.highlighted = pieces == opened;
        row.select = [this, pieces] {
            selection().changeView(
                [&](View& view) { view.optionPieces = static_cast<int>(pieces); });
        };
    }
    list.push_back(std::move(scores));
    list.push_back(section("/details", tr("On %n piece(s)", nullptr, static_cast<int>(opened)),
                           detailRows(on(opened))));
    return list;
}

Row OptionTrialsModel::scoreRow(const QString& key, const QString& name,
                                const Trials& trials) const {
    const Goal goal = m_designer.options.input()->goal;
    const OptionTrial* best = std::ranges::max(trials, {}, &OptionTrial::score);
    const double bestOption =
        std::ranges::max(std::span(trials).subspan(1), {}, &OptionTrial::score)->score;
    Row row{key, {{.text = name}}};
    for (const OptionTrial* trial : trials) {
        // What is worn comes first, so it wins a tie.
        const bool wins = best->pieces == 0 ? trial == best : trial->score == best->score;
        row.cells.push_back({.text = GoalText::score(goal, trial->score),
                             .tip = GoalText::share(goal, trial->score - trials.front()->score,
                                                    trials.front()->score),
                             .tone = wins                 ? Tone::Good
                                     : trial->pieces == 0 ? Tone::Muted
                                                          : Tone::Normal,
                             .bold = wins || (trial->pieces > 0 && trial->score == bestOption),
                             .numeric = true});
        row.cells.back().text.prepend(wins ? QStringLiteral("★ ") : QString());
    }
    return row;
}

std::vector<Row> OptionTrialsModel::detailRows(const Trials& trials) const {
    std::vector<Row> list;
    const auto add = [&](const QString& name, const auto& cellOf) {
        Row& row =
            list.emplace_back(Row{"detail/" + QString::number(list.size()), {{.text = name}}});
        for (const OptionTrial* trial : trials) {
            row.cells.push_back(cellOf(*trial));
        }
    };
    for (const char* id : {"reflect", "reduction", "rate"}) {
        add(words().stat(id), [&](const OptionTrial& trial) {
            return figureCell(formatStat(game().stat(id), trial.totals[game().indexOf(id)]));
        });
    }
    add(tr("The rival loses"),
        [](const OptionTrial& trial) { return figureCell(formatNumber(trial.dealt)); });
    add(tr("You lose"),
        [](const OptionTrial& trial) { return figureCell(formatNumber(trial.taken)); });
    add({}, [this](const OptionTrial& trial) {
        if (trial.pieces == 0) {
            return Cell();
        }
        const QString name = words().name("source", trial.option) + QStringLiteral(" ×") +
                             QString::number(trial.pieces);
        return buttonCell(tr("Save as a set"), "plus", [this, name, wearer = trial.wearer] {
            return m_designer.options.fresh() &&
                   selection().edit(tr("add “%1”").arg(name), [&](Character& edited) {
                       addDesignedSet(edited, wearer, name.toStdString());
                   });
        });
    });
    return list;
}

std::vector<Cell> ReadingsModel::headings() const {
    return {{}, {}, {}};
}

std::vector<Row> ReadingsModel::rows() {
    if (game().rivalOptions.empty()) {
        return {};
    }
    if (m_rules.empty()) {
        m_rules = editableRules(game().id);
        std::erase_if(m_rules,
                      [](const EditableRule& rule) { return rule.group != "coefficients"; });
    }

    const auto nameOf = [this](const EditableRule& rule) {
        return words().stat(rule.names.front().id) + ' ' +
               words().name("per", rule.names.back().id);
    };
    const auto choices = [this, nameOf] {
        std::vector<Choice> all;
        all.reserve(m_rules.size());
        for (std::size_t place = 0; place < m_rules.size(); ++place) {
            all.push_back({.text = nameOf(m_rules[place]), .pick = [this, place] {
                               m_rule = place;
                               m_readings = {};
                               refresh();
                               return true;
                           }});
        }
        return all;
    };

    const EditableRule& rule = m_rules[m_rule];
    std::vector<Row> list{
        hintRow("hint", tr("The guide says that strength, energy and agility raise defence, "
                           "reduction or rate, but not by how much. Read your character window, "
                           "add points to that stat alone, and read it again.")),
        {"rule", {pickField(nameOf(rule), choices)}},
        {"titles",
         {{}, figureCell(tr("Before"), Tone::Muted), figureCell(tr("After"), Tone::Muted)}},
        {"stat", {label("stat", rule.names.back().id), readingField(0), readingField(2)}},
        {"total", {label("stat", rule.names.front().id), readingField(1), readingField(3)}},
    };
    const auto [stat, total, laterStat, laterTotal] = m_readings;
    if (stat && total && laterStat && laterTotal && *stat != *laterStat) {
        const double perPoint = (*laterTotal - *total) / (*laterStat - *stat);
        list.push_back({"apply",
                        {buttonCell(tr("Use %1 a point").arg(formatNumber(perPoint, 6)), "check",
                                    [this, rule, perPoint] { return apply(rule, perPoint); })}});
    }
    const Result<RuleChanges> changes =
        attempt([&] { return readServerRules(game().id, document().plan().serverRules); });
    if (const std::optional<RuleValue> value =
            findValue(changes.value_or(RuleChanges()), rule.path)) {
        list.push_back(hintRow(
            "now",
            tr("This plan uses %1 a point.").arg(formatNumber(std::get<double>(*value), 6))));
    }
    return {section("/readings", tr("What the guide leaves out"), std::move(list))};
}

Cell ReadingsModel::readingField(std::size_t place) {
    const auto take = [this, place](const QString& typed) {
        const std::optional<double> value =
            parseWhole(typed) ? parseWhole(typed) : parseDecimal(typed);
        if (!value && !typed.trimmed().isEmpty()) {
            return refuse(tr("“%1” is not a number.").arg(typed));
        }
        m_readings.at(place) = value;
        refresh();
        return true;
    };
    const std::optional<double> value = m_readings.at(place);
    return settledNumberCell(value ? formatNumber(*value, 2) : QChar(0x2014),
                             value ? QString::number(*value, 'g', 12) : QString(), take);
}

/// What was typed from the game already holds the coefficient, so those totals stay.
bool ReadingsModel::apply(const EditableRule& rule, double perPoint) {
    std::string rules;
    std::vector<Character> characters = document().characters();
    const Result<void> made = attempt([&] {
        checkRule(rule, perPoint);
        RuleChanges changes = readServerRules(game().id, document().plan().serverRules);
        changes[rule.path] = perPoint;
        rules = writeServerRules(game().id, changes);
        for (Character& one : characters) {
            keepTotalsUnder(document().rules(), ruleSet(game().id, rules), one);
        }
    });
    if (!made) {
        return refuse(words().text(made.error().message));
    }

    const QString description = tr("fix a figure from two readings");
    document().undoStack().beginMacro(description);
    const bool done = document().setServerRules(rules) &&
                      document().replaceCharacters(std::move(characters), description);
    document().undoStack().endMacro();
    return done;
}

} // namespace yunque
