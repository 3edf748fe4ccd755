#include "app/models/advice/option_trials_model.h"

#include "app/models/cells.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/edits/gear_edits.h"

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

} // namespace yunque
