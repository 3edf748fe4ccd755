#include "app/widgets/advice/design_tabs.h"

#include "app/models/advice/ideal_models.h"
#include "app/models/advice/option_trials_model.h"
#include "app/models/advice/readings_model.h"
#include "app/models/advice/reroll_models.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/advice/status_card.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/dialogs.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"
#include "core/edits/gear_edits.h"
#include "core/requests/answers.h"
#include "core/sheets/stock_items.h"
#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>

namespace yunque {

QWidget* DesignTabs::ideal(Selection& selection, Designer& designer) {
    auto* options = new RowView(new IdealOptionsModel(selection), tr("What the ideal set may have"),
                                {0, 10, 2.2});
    options->setForm(true);
    auto* steps = new RowView(new NextStepsModel(selection, designer), tr("Next steps"), {0, 6});
    auto* pieces = new RowView(new IdealPiecesModel(selection, designer),
                               tr("The ideal set beside the worn one"), {0, 0});
    pieces->setCompact(true);

    QToolButton* save = textButton("save_ideal", "plus", tr("Save as a set"));
    QObject::connect(save, &QToolButton::clicked, save,
                     [save, &selection, &designer] { saveIdeal(save, selection, designer); });
    auto* status = new StatusCard("ideal", designer.ideal, {save});
    QObject::connect(&designer.ideal, &Computation::stateChanged, status,
                     [=, &selection, &designer] {
                         const Designer::Ideal* found = designer.ideal.freshValue();
                         save->setEnabled(found != nullptr && found->set.wearer &&
                                          !found->set.wearer->items.empty());
                         showIdeal(*status, selection, designer);
                     });

    QWidget* results =
        splitter("ideal_results", Qt::Horizontal,
                 {inCard(steps, "next_steps"), inCard(pieces, "ideal_pieces", true)}, {3300, 5400});
    shows(results, {&designer.ideal});
    QVBoxLayout* right = down({status, results});
    right->setStretch(1, 1);
    return splitter("ideal", Qt::Horizontal, {inCard(options, "ideal_options"), holding(right)},
                    {2900, 8700});
}

void DesignTabs::showIdeal(StatusCard& card, const Selection& selection, const Designer& designer) {
    const Glossary& words = selection.words();
    const Designer::Ideal* found = designer.ideal.freshValue();
    if (const Problem* problem = designer.ideal.fresh() ? designer.ideal.problem() : nullptr) {
        card.setStatus(tr("The search cannot run"), words.text(problem->message), true);
    } else if (found != nullptr && found->set.shortfall) {
        card.setStatus(tr("No set qualifies"), words.text(messageOf(*found->set.shortfall)), true);
    } else if (found == nullptr || !found->set.wearer) {
        card.setStatus(designer.ideal.busy() ? tr("Searching…") : tr("Cancelled"), {}, false);
    } else if (found->set.wearer->items.empty()) {
        card.setStatus(tr("%1 wears nothing yet").arg(qs(selection.edited().name)), {}, true);
    } else {
        const IdealSet& set = found->set;
        const Goal goal = designer.ideal.input()->goal.goal;
        const QString share =
            formatPercent(formatNumber(set.score > 0 ? 100 * set.wornScore / set.score : 100));
        card.setStatus(tr("Your set gives %1 of the ideal one").arg(share),
                       (set.proved
                            ? tr("%1: %2 today, %3 at best. It is proved that no other lines do "
                                 "better on these pieces.")
                            : tr("%1: %2 today, %3 in the best so far. A better one may exist."))
                           .arg(GoalText::name(goal), GoalText::score(goal, set.wornScore),
                                GoalText::score(goal, set.score)),
                       set.proved);
    }
}

void DesignTabs::saveIdeal(QWidget* parent, Selection& selection, const Designer& designer) {
    Character wearer = *designer.ideal.value()->set.wearer;
    for (Item& piece : wearer.items) {
        if (const StockItem* stock = findStock(selection.game().stock, piece);
            stock != nullptr && piece.name.empty()) {
            piece.name = ItemText(selection.game(), selection.words())
                             .name(*stock, piece.upgrade)
                             .toStdString();
        }
    }
    const std::string name = unusedName(tr("Ideal").toStdString(), selection.edited().gearSets);
    if (selection.edit(tr("add “%1”").arg(qs(name)),
                       [&](Character& edited) { addDesignedSet(edited, wearer, name); })) {
        confirm(parent, tr("It is saved as the set “%1”.").arg(qs(name)));
    }
}

QWidget* DesignTabs::rerolls(Selection& selection, Designer& designer) {
    auto* model = new RerollsModel(selection, designer);
    auto* pieces = new RowView(model, tr("Which piece to change"), {0, 14, 10, 15, 15, 13});
    auto* wanted = new RowView(new WantedLinesModel(selection, *model),
                               tr("The lines that you are after"), {0, 7, 2.2});
    wanted->setForm(true);
    auto* chart = new ChartCard(heading(tr("Gain to expect, in %, by the number of changes")));
    QObject::connect(model, &RowModel::refreshed, chart, [=, &selection] {
        const QString slot = selection.words().name("slot", model->chosenSlot());
        chart->setCaption(model->caption(), tr("The true figure lies within the band."));
        chart->setPlot(model->plot(), slot);
    });

    auto* action = new ChoiceBox("reroll_action", tr("With"), selection, [&selection] {
        std::vector<Choice> choices;
        for (const auto& one : selection.game().rolls.actions) {
            const std::string& id = one.first;
            choices.push_back({.text = selection.words().name("roll_action", id),
                               .pick =
                                   [&selection, id] {
                                       return selection.changeView(
                                           [&](View& view) { view.reroll.action = id; });
                                   },
                               .current = id == Designer::actionIn(selection)});
        }
        return choices;
    });
    auto* status = new StatusCard("rerolls", designer.rerolls, {action});
    QObject::connect(
        &designer.rerolls, &Computation::stateChanged, status, [=, &selection, &designer] {
            const std::vector<RerollOdds>* found = designer.rerolls.freshValue();
            status->setStatus(model->verdict(), selection.words().text(Message{"rolls_are_stock"}),
                              found == nullptr ? designer.rerolls.fresh()
                                               : std::ranges::all_of(*found, &RerollOdds::settled));
        });

    QWidget* results = splitter("rerolls", Qt::Vertical,
                                {inCard(pieces, "rerolls", true),
                                 splitter("reroll_details", Qt::Horizontal,
                                          {chart, inCard(wanted, "wanted_lines")}, {6000, 5000})},
                                {2750, 2000});
    shows(results, {&designer.rerolls});
    QVBoxLayout* layout = down({status, results});
    layout->setStretch(1, 1);
    return holding(layout);
}

QWidget* DesignTabs::options(Selection& selection, Designer& designer) {
    auto* trials = new RowView(new OptionTrialsModel(selection, designer),
                               tr("Reflect, reduction or rate"), {0, 8, 9.5, 9.5, 9.5});
    auto* readings =
        new RowView(new ReadingsModel(selection), tr("What the guide leaves out"), {0, 7, 7});
    readings->setForm(true);
    shows(trials, {&designer.options});
    return splitter("options", Qt::Horizontal,
                    {inCard(trials, "option_trials", true), inCard(readings, "readings")},
                    {8200, 3400});
}

} // namespace yunque
