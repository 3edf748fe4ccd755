#include "app/widgets/build/build_page.h"

#include "app/models/character/character_model.h"
#include "app/models/character/skills_model.h"
#include "app/models/character/totals_model.h"
#include "app/models/gear/extras_model.h"
#include "app/models/results/hit_models.h"
#include "app/text/hit_text.h"
#include "app/text/strings.h"
#include "app/widgets/advice/advice_tabs.h"
#include "app/widgets/build/gear_tab.h"
#include "app/widgets/build/headline.h"
#include "app/widgets/build/kill_tab.h"
#include "app/widgets/build/notices.h"
#include "app/widgets/build/steps_tab.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/charts/sweep_row.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"

namespace yunque {
namespace {

QWidget* inCard(RowView* view, const char* name, bool withHeader = false) {
    view->setObjectName(name);
    view->setHeaderHidden(!withHeader);
    return card(down({view}), 6);
}

} // namespace

BuildPage::BuildPage(Planner& planner)
    : m_planner(planner), m_characterModel(new CharacterModel(planner.selection)) {
    setLayout(
        down({splitter("build", Qt::Horizontal, {makeEditors(), makeResults()}, {4850, 6750})}));
}

void BuildPage::showResultTab(ResultTab tab) {
    m_results->setCurrentIndex(tab);
}

void BuildPage::switchHalves() {
    QTabWidget* other = m_editors->isAncestorOf(window()->focusWidget()) ? m_results : m_editors;
    other->setFocus(Qt::TabFocusReason);
}

GearTab& BuildPage::showGear() {
    m_editors->setCurrentIndex(Gear);
    return *static_cast<GearTab*>(m_editors->widget(Gear));
}

void BuildPage::editCharacterField(const QString& key) {
    m_editors->setCurrentIndex(Stats);
    m_characterView->editCell(key, CharacterModel::Shown);
}

QWidget* BuildPage::makeEditors() {
    m_characterView = new RowView(m_characterModel, tr("Character"), {0, 6.5, 11});
    auto* skills = new RowView(new SkillsModel(m_planner.selection), tr("Skills and buffs"), {});
    auto* extras =
        new RowView(new ExtrasModel(m_planner.selection), tr("Other bonuses"), {0, 6, 10, 2.2});

    for (RowView* view : {m_characterView, skills, extras}) {
        view->setForm(true);
    }

    m_editors = new QTabWidget;
    m_editors->setObjectName("editors");
    m_editors->setMinimumWidth(ems(this, 37));
    m_editors->addTab(new GearTab(m_planner.selection, m_planner.catalogs, m_planner.advisor),
                      tr("Gear"));
    m_editors->addTab(inCard(m_characterView, "character"), tr("Character"));
    m_editors->addTab(inCard(skills, "skills"), tr("Skills and buffs"));
    m_editors->addTab(inCard(extras, "extras"), tr("Other bonuses"));

    const auto fitGame = [this, skills] {
        const GameInfo& game = m_planner.game();
        m_editors->setTabVisible(Skills, game.attacks.size() > 1 || !game.buffs.empty());
        skills->setWidths(game.skillLevels.empty() ? QList<double>{0, 16}
                                                   : QList<double>{14.5, 0, 9});
    };
    connect(&m_planner.document, &Document::wasReset, this, fitGame);
    fitGame();
    return m_editors;
}

QWidget* BuildPage::makeResults() {
    auto* notices = new Notices(m_planner.selection, m_planner.results);
    connect(notices, &Notices::fillRequested, this, [this](Side side, StatIndex stat) {
        m_planner.selection.select(m_planner.selection.on(side).id);
        editCharacterField(qs(m_planner.game().stats[stat].id));
    });
    connect(notices, &Notices::zerosRequested, this,
            [this](Side side, const std::vector<StatIndex>& stats) {
                m_characterModel->fillWithZeros(side, stats);
            });

    m_results = new QTabWidget;
    m_results->setObjectName("results");
    addTab(m_results, makeChartsTab(), tr("Charts"),
           tr("How the damage changes with one stat, and where each total comes from."));
    addTab(m_results, makeSpreadTab(), tr("Spread"), tr("How often each damage comes up"));
    addTab(m_results, new KillTab(m_planner.selection, m_planner.results), tr("Chance to kill"),
           tr("How likely the target is to fall within so many hits."));
    addTab(m_results, new StepsTab(m_planner.selection, m_planner.results), tr("Step by step"),
           tr("One hit with all its arithmetic, as the game works it out."));
    addTab(m_results, AdviceTabs::bestBonus(m_planner.selection, m_planner.advisor),
           tr("Best bonus"), tr("Which bonus to look for next, and which of yours to reroll."));
    addTab(m_results, AdviceTabs::combo(m_planner.selection, m_planner.lineUp), tr("Combo"),
           tr("Several skills and hits in a row, and the chance that they kill."));
    addTab(m_results, AdviceTabs::readRival(m_planner.selection, m_planner.rivalReading),
           tr("Read a rival"), tr("Work out a rival's stats from a duel"));

    // The preview floats over the foot of the results, so that nothing moves when it appears.
    auto* layout = new QGridLayout;
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(new Headline(m_planner.selection, m_planner.results), 0, 0);
    layout->addWidget(notices, 1, 0);
    layout->addWidget(m_results, 2, 0);
    layout->addWidget(AdviceTabs::preview(m_planner.document, m_planner.advisor), 2, 0,
                      Qt::AlignBottom);
    layout->setRowStretch(2, 1);
    return holding(layout);
}

QWidget* BuildPage::makeChartsTab() {
    auto* totals = new RowView(new TotalsModel(m_planner.selection), tr("Totals"), {16, 6, 0});
    return splitter("charts", Qt::Vertical,
                    {new SweepRow(m_planner.selection, m_planner.results.charts),
                     inCard(totals, "totals", true)},
                    {2800, 2600});
}

QWidget* BuildPage::makeSpreadTab() {
    QLabel* title = plainLabel(tr("How often each damage comes up"));
    title->setFont(scaled(font(), 1, true));
    title->setIndent(3);

    auto* chart = new ChartCard(title);
    chart->setObjectName("spread");
    const auto show = [this, chart] {
        const Results::Cast* cast = m_planner.results.cast.value();
        const Glossary& words = m_planner.words();
        cast == nullptr ? chart->setPlot({})
                        : chart->setPlot(Plots::distribution(words, cast->report.hits.front()),
                                         HitText::title(words, cast->resolved.matchup));
    };
    connect(&m_planner.results.cast, &Computation::answered, chart, show);
    show();

    auto* kinds = new RowView(new KindsModel(m_planner.document, m_planner.results),
                              tr("Kinds of hit"), {0, 8, 8, 11});
    shows(chart, {&m_planner.results.cast});
    shows(kinds, {&m_planner.results.cast});
    return splitter("spread", Qt::Vertical, {chart, inCard(kinds, "kinds", true)}, {2800, 2600});
}

} // namespace yunque
