#include "app/widgets/build/kill_tab.h"

#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"

#include <QSpinBox>

namespace yunque {

KillTab::KillTab(Selection& selection, Results& results)
    : m_selection(selection), m_results(results), m_hits(new QSpinBox), m_chance(plainLabel()) {
    m_hits->setObjectName("kill_hits");
    m_hits->setAccessibleName(tr("Number of hits"));
    m_hits->setRange(1, Results::mostHitsAsked);
    m_chance->setObjectName("kill_chance");
    m_chance->setFont(scaled(font(), 1.3, true));
    m_chance->setProperty("accent", true);

    QLabel* lead = heading(tr("Chance to kill within this many hits:"));
    m_chart = new ChartCard(holding(across({lead, m_hits, m_chance, nullptr})));
    setLayout(down({m_chart}));

    connect(m_hits, &QSpinBox::valueChanged, this, [this](int hits) {
        m_selection.changeView([&](View& view) { view.oneHit.killWithin = hits; });
    });
    connect(&results.killChance, &Computation::answered, this, &KillTab::follow);
    shows(this, {&results.cast, &results.kill, &results.killChance});
    follow();
}

void KillTab::follow() {
    const Results::KillWithin* asked = m_results.killChance.input();
    if (asked == nullptr || !asked->report || m_results.cast.value() == nullptr) {
        m_chart->setCaption({});
        m_chart->setPlot({});
        m_chance->clear();
        return;
    }
    if (m_hits->value() != asked->hits) {
        const QSignalBlocker quiet(m_hits);
        m_hits->setValue(static_cast<int>(asked->hits));
    }
    const std::optional<double>* chance = m_results.killChance.value();
    m_chance->setText(chance != nullptr && *chance ? formatChance(**chance) : QString());
    m_chart->setCaption(
        tr("Against %1 HP, without potions or poison.").arg(formatWhole(asked->report->hp)));
    m_chart->setPlot(Plots::kill(*asked->report, asked->hits),
                     HitText::title(m_selection.words(), m_results.cast.value()->resolved.matchup));
}

} // namespace yunque
