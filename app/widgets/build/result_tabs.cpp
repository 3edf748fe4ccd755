#include "app/widgets/build/result_tabs.h"

#include "app/models/character/totals_model.h"
#include "app/models/plan_choices.h"
#include "app/models/results/hit_models.h"
#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/advice/advice_tabs.h"
#include "app/widgets/build/duel_tab.h"
#include "app/widgets/build/kill_tab.h"
#include "app/widgets/build/steps_tab.h"
#include "app/widgets/build/waste_strip.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/charts/sweep_row.h"
#include "app/widgets/look/choice_box.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"

#include "app/widgets/build/survey_tabs.h"
#include <QCheckBox>

namespace yunque {

ResultTabs::ResultTabs(Selection& selection, Results& results, LineUp& lineUp,
                       RivalReading& reading, Advisor& advisor, Surveys& surveys)
    : m_selection(selection), m_results(results) {
    setObjectName("results");
    auto* totals = new RowView(new TotalsModel(selection), tr("Totals"), {16, 7.5, 8, 0});
    yunque::addTab(this, makeChartsTab(advisor), tr("Charts"),
                   tr("How the damage changes with one stat."));
    yunque::addTab(this, makeFightTab(lineUp), tr("Fight"),
                   tr("A duel moment by moment, a combo, and the hits that it takes to kill."));
    yunque::addTab(this, makeHitTab(reading), tr("One hit"),
                   tr("One hit with all its arithmetic, as the game works it out."));
    yunque::addTab(this, inCard(totals, "totals", true), tr("Totals"),
                   tr("Each total, and where it comes from."));
    yunque::addTab(this, SurveyTabs::attacks(selection, surveys), tr("Attacks"),
                   tr("Each attack's damage a cast, a second and a PP."));
    yunque::addTab(this, SurveyTabs::farming(selection, surveys), tr("Farming"),
                   tr("The monsters of your level, with the time to kill each and its danger."));

    const auto fitGame = [this] {
        offerTab(this, Attacks, !m_selection.game().ownAttackTypes.empty());
        offerTab(this, Farming, !m_selection.game().monsters.empty());
    };
    connect(&selection.document(), &Document::wasReset, this, fitGame);
    fitGame();
}

QWidget* ResultTabs::makeChartsTab(Advisor& advisor) {
    auto* charts = new SweepRow(m_selection, m_results.charts, SweepRow::Arrangement::OneLarge);
    connect(charts, &SweepRow::tried, this,
            [this, &advisor](StatRef ref, std::optional<double> value) {
                if (!value) {
                    m_tried = {};
                    return;
                }
                const StatInfo& stat = m_selection.game().stats[ref.stat];
                const QString title =
                    tr("%1, if %2 had %3 of %4")
                        .arg(qs(m_selection.edited().name), qs(m_selection.on(ref.side).name),
                             formatStat(stat, *value), m_selection.words().stat(stat.id));
                m_tried = advisor.showPreview(
                    title, [&](Character& tried) { tried.pinned[stat.id] = *value; },
                    ref.side != m_selection.editedSide());
            });
    whileShown(charts, [this](bool /*shown*/) { m_tried = {}; });
    QVBoxLayout* layout = down({charts, new WasteStrip(m_selection)});
    layout->setStretch(0, 1);
    return holding(layout);
}

QWidget* ResultTabs::makeFightTab(LineUp& lineUp) {
    QTabWidget* tabs = tabWidget("fight_tabs", true);
    yunque::addTab(tabs, new DuelTab(m_selection, m_results), tr("Duel"),
                   tr("Both sides' HP from a fresh start, and the skills that they use."));
    yunque::addTab(tabs, AdviceTabs::combo(m_selection, lineUp), tr("Combo"),
                   tr("Several skills and hits in a row, and the chance that they kill."));
    yunque::addTab(tabs, new KillTab(m_selection, m_results), tr("Chance to kill"),
                   tr("How likely the target is to fall within so many hits."));

    auto* potions = new QCheckBox(tr("Both drink potions"));
    potions->setObjectName("potions");
    connect(potions, &QCheckBox::clicked, this,
            [this](bool on) { m_selection.changeView([&](View& view) { view.potions = on; }); });
    QWidget* attack = holding(across({attackBox("kill_attack")}));
    tabs->setCornerWidget(holding(across({potions, attack})));

    const auto follow = [=, this] {
        offerTab(tabs, Duel, m_selection.game().wholeFights);
        potions->setChecked(m_selection.view().potions);
        potions->setVisible(tabs->currentIndex() == Duel &&
                            hasDuel(m_selection.game(), m_selection.resolved().matchup));
        attack->setVisible(tabs->currentIndex() == Kill);
    };
    connect(&m_selection, &Selection::changed, tabs, follow);
    connect(tabs, &QTabWidget::currentChanged, potions, follow);
    follow();
    return tabs;
}

QWidget* ResultTabs::makeHitTab(RivalReading& reading) {
    QTabWidget* tabs = tabWidget("hit_tabs", true);
    yunque::addTab(tabs, new StepsTab(m_selection, m_results), tr("Step by step"),
                   tr("One hit with all its arithmetic, as the game works it out."));
    yunque::addTab(tabs, makeDistributionTab(), tr("Spread"), tr("How often each damage comes up"));
    yunque::addTab(tabs, AdviceTabs::readRival(m_selection, reading), tr("Read a rival"),
                   tr("Work out a rival's stats from a duel"));

    tabs->setCornerWidget(holding(across({attackBox("hit_attack")})));
    return tabs;
}

QWidget* ResultTabs::makeDistributionTab() {
    auto* chart = new ChartCard(heading(tr("How often each damage comes up")));
    chart->setObjectName("spread");
    const auto show = [this, chart] {
        const Results::Cast* cast = m_results.cast.value();
        const Glossary& words = m_selection.words();
        cast == nullptr ? chart->setPlot({})
                        : chart->setPlot(Plots::distribution(words, cast->report.hits.front()),
                                         HitText::title(words, cast->resolved.matchup));
    };
    connect(&m_results.cast, &Computation::answered, chart, show);
    show();

    auto* kinds = new RowView(new KindsModel(m_selection.document(), m_results), tr("Kinds of hit"),
                              {0, 8, 8, 11});
    shows(chart, {&m_results.cast});
    shows(kinds, {&m_results.cast});
    return splitter("spread", Qt::Vertical, {chart, inCard(kinds, "kinds", true)}, {2800, 2600});
}

QWidget* ResultTabs::attackBox(const QString& objectName) {
    const auto choose = [this](const std::string& id) {
        return m_selection.changeView([&](View& view) {
            (m_selection.isWholeFight() ? view.oneHit.attack : view.matchup.attack) = id;
        });
    };
    auto* box = new ChoiceBox(objectName, tr("Attack"), m_selection, [this, choose] {
        const Build& build = *m_selection.resolved().matchup.attacker.build;
        return attackChoices(m_selection.document(), build, m_selection.hitAttack(), choose);
    });
    box->setFixedWidth(ems(this, 17));
    return box;
}

} // namespace yunque
