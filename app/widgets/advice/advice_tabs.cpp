#include "app/widgets/advice/advice_tabs.h"

#include "app/models/advice/combo_model.h"
#include "app/models/advice/fit_model.h"
#include "app/models/advice/ideal_models.h"
#include "app/models/advice/weights_model.h"
#include "app/models/advice/worn_lines_model.h"
#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"

namespace yunque {

QWidget* AdviceTabs::bestBonus(Selection& selection, Advisor& advisor, Designer& designer) {
    auto* more =
        new RowView(new WeightsModel(selection, advisor), tr("Best bonus"), {0, 6.5, 7, 7, 0});
    auto* worn = new RowView(new WornLinesModel(selection, advisor), tr("Lines worn"), {0, 6, 7});
    shows(more, {&advisor.weights});
    shows(worn, {&advisor.lines});

    auto* points = new RowView(new SpreadModel(selection, designer), tr("Stat points"), {0, 6, 7});
    points->setCompact(true);
    shows(points, {&designer.spread});
    QWidget* spread = inCard(points, "stat_points", true);
    QWidget* right = splitter("worn_and_points", Qt::Vertical,
                              {inCard(worn, "worn_lines", true), spread}, {3100, 2100});
    const auto fitGame = [spread, &selection] {
        spread->setHidden(selection.game().mostPoints == 0);
    };
    QObject::connect(&selection.document(), &Document::wasReset, spread, fitGame);
    fitGame();
    return splitter("best_bonus", Qt::Horizontal, {inCard(more, "weights", true), right},
                    {7700, 3900});
}

QWidget* AdviceTabs::combo(Selection& selection, LineUp& lineUp) {
    auto* view = new RowView(new ComboModel(selection, lineUp), tr("Combo"), {0, 6, 10, 2.2});
    view->setObjectName("combo");
    view->setHeaderHidden(false);
    QLabel* verdict = plainLabel();
    verdict->setObjectName("combo_verdict");
    verdict->setFont(scaled(verdict->font(), 1.15, true));
    verdict->setProperty("accent", true);
    verdict->setIndent(3);
    auto* chart = new ChartCard(verdict);

    const auto show = [=, &outcome = lineUp.outcome, &words = selection.words()] {
        if (outcome.value() == nullptr || outcome.value()->combo.casts.empty()) {
            verdict->clear();
            chart->setCaption({});
            chart->setPlot({.notice = outcome.problem() != nullptr
                                          ? words.text(*outcome.problem())
                                          : tr("Add skills and hits below.")});
            return;
        }
        const Combo& combo = outcome.value()->combo;
        const Summary total = summarize(combo.total);
        verdict->setText(combo.killChance
                             ? tr("Chance to kill: %1").arg(formatChance(*combo.killChance))
                             : tr("The target has no HP set"));
        chart->setCaption(tr("Total %1 on average, %2, against %3 HP. No potions or poison.")
                              .arg(formatNumber(total.mean), formatRange(total.min, total.max),
                                   formatWhole(combo.hp)));
        chart->setPlot(Plots::combo(words, combo), HitText::title(words, outcome.value()->matchup));
    };
    QObject::connect(&lineUp.outcome, &Computation::answered, chart, show);
    show();
    shows(chart, {&lineUp.outcome});
    return splitter("combo", Qt::Vertical, {chart, card(down({view}), 6)}, {3000, 2200});
}

QWidget* AdviceTabs::readRival(Selection& selection, RivalReading& reading) {
    auto* view =
        new RowView(new FitModel(selection, reading), tr("Read a rival"), {12, 0, 9.5, 8.5});
    view->setObjectName("fit");
    view->setForm(true);
    needs(view, {&reading.fits});
    return card(down({view}), 6);
}

} // namespace yunque
