#include "app/widgets/advice/advice_tabs.h"

#include "app/models/advice/combo_model.h"
#include "app/models/advice/fit_model.h"
#include "app/models/advice/weights_model.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/widgets/advice/goal_bar.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/shown_watch.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/row_view.h"

namespace yunque {

QWidget* AdviceTabs::bestBonus(Planner& planner) {
    auto* view = new RowView(new WeightsModel(planner, nullptr), tr("Best bonus"), {19, 6, 7, 0});
    view->setObjectName("weights");
    QWidget* tab = card(down({new GoalBar(planner, "weights"), view}));
    new ShownWatch(tab, [&planner](bool shown) { planner.advisor.wantWeights(shown); });
    return tab;
}

QWidget* AdviceTabs::combo(Planner& planner) {
    auto* model = new ComboModel(planner, nullptr);
    auto* view = new RowView(model, tr("Combo"), {0, 6, 10, 2.2});
    view->setObjectName("combo");
    view->setHeaderHidden(false);
    QLabel* verdict = plainLabel();
    verdict->setObjectName("combo_verdict");
    verdict->setFont(scaled(verdict->font(), 1.15, true));
    verdict->setProperty("accent", true);
    verdict->setIndent(3);
    auto* chart = new ChartCard(planner, verdict);

    QObject::connect(model, &ComboModel::comboChanged, chart, [=, &planner] {
        const std::optional<Result<Combo>>& made = model->combo();
        if (!made || !*made) {
            verdict->clear();
            chart->setCaption({});
            chart->setPlot({.notice = made ? planner.words().text(made->error())
                                           : tr("Add skills and hits below.")});
            return;
        }
        const Combo& combo = **made;
        const Summary total = summarize(combo.total);
        verdict->setText(combo.killChance
                             ? tr("Chance to kill: %1").arg(formatChance(*combo.killChance))
                             : tr("The target has no HP set"));
        chart->setCaption(tr("Total %1 on average, %2, against %3 HP. No potions or poison.")
                              .arg(formatNumber(total.mean), formatRange(total.min, total.max),
                                   formatWhole(combo.hp)));
        chart->setPlot(Plots::combo(planner.words(), combo));
    });

    QWidget* tab = splitter("combo", Qt::Vertical, {chart, card(down({view}), 6)}, {3000, 2200});
    new ShownWatch(tab, [model = QPointer(model)](bool shown) {
        if (model) {
            model->setActive(shown);
        }
    });
    return tab;
}

QWidget* AdviceTabs::readRival(Planner& planner) {
    auto* model = new FitModel(planner, nullptr);
    auto* view = new RowView(model, tr("Read a rival"), {12, 0, 9.5, 8.5});
    view->setObjectName("fit");
    view->setForm(true);
    QWidget* tab = card(down({view}), 6);
    new ShownWatch(tab, [model = QPointer(model)](bool shown) {
        if (model) {
            model->setActive(shown);
        }
    });
    return tab;
}

QWidget* AdviceTabs::preview(const Planner& planner) {
    auto* strip = new QLabel;
    strip->setObjectName("preview");
    strip->setTextFormat(Qt::RichText);
    strip->setWordWrap(true);
    strip->setAttribute(Qt::WA_TransparentForMouseEvents);
    strip->hide();

    QObject::connect(&planner.advisor, &Advisor::previewChanged, strip, [strip, &planner] {
        const std::optional<Advisor::Preview>& preview = planner.advisor.preview();
        strip->setVisible(preview.has_value());
        if (!preview) {
            return;
        }
        QStringList parts;
        for (const auto& [goal, before, after] :
             preview->changes.value_or(std::vector<Advisor::Preview::Change>())) {
            const Tone tone = toneOfGain(after - before);
            parts << QString("%1 <big><b style='color:%2'>%3</b></big>")
                         .arg(GoalText::name(goal), theme().of(tone).name(),
                              GoalText::change(goal, after - before, before).toHtmlEscaped());
        }
        const QString figures =
            preview->changes ? parts.join(" &nbsp; &nbsp; ")
                             : planner.words().text(preview->changes.error()).toHtmlEscaped();
        strip->setText("<b>" + preview->title.toHtmlEscaped() + "</b><br>" + figures);
        strip->raise();
    });
    return strip;
}

} // namespace yunque
