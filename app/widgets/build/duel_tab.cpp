#include "app/widgets/build/duel_tab.h"

#include "app/models/results/duel_plots.h"
#include "app/models/results/rotation_model.h"
#include "app/text/hit_text.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/row_view.h"

namespace yunque {

DuelTab::DuelTab(Selection& selection, Results& results)
    : m_selection(selection), m_results(results), m_hp(new ChartCard(heading(tr("HP over time")))),
      m_kills(new ChartCard(heading(tr("Chance of having killed")))) {
    const QString apart = tr("Each side is followed as if the other could not die.");
    m_hp->setCaption(tr("In seconds. The numbers are the skills below."), apart);
    m_kills->setCaption(tr("By each second."), apart);
    QHBoxLayout* pair = across({m_hp, m_kills});
    pair->setStretch(0, 3);
    pair->setStretch(1, 2);
    QWidget* charts = holding(pair);
    shows(charts, {&results.duel});
    const auto fitMatchup = [charts, &selection] {
        charts->setVisible(hasDuel(selection.game(), selection.resolved().matchup));
    };
    connect(&selection, &Selection::changed, charts, fitMatchup);

    auto* skills = new RowView(new RotationModel(selection, results), tr("Skills in the fight"),
                               {19, 6, 8, 6, 0});
    skills->setObjectName("rotation");
    skills->setHeaderHidden(false);
    shows(skills, {&results.fight});
    setLayout(
        down({splitter("duel", Qt::Vertical, {charts, card(down({skills}), 6)}, {2500, 2300})}));

    connect(&results.duel, &Computation::answered, this, &DuelTab::follow);
    fitMatchup();
    follow();
}

void DuelTab::follow() {
    const Results::Duel* duel = m_results.duel.value();
    const Glossary& words = m_selection.words();
    if (duel == nullptr) {
        const Problem* problem = m_results.duel.problem();
        m_hp->setPlot({.notice = problem == nullptr ? QString() : words.text(*problem)});
        m_kills->setPlot({});
        return;
    }
    const QString title = HitText::title(words, duel->matchup);
    m_hp->setPlot(DuelPlots::hp(words, duel->matchup, duel->timeline, duel->parts), title);
    m_kills->setPlot(DuelPlots::kills(duel->matchup, duel->timeline), title);
}

} // namespace yunque
