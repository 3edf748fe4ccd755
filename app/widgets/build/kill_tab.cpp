#include "app/widgets/build/kill_tab.h"

#include "app/text/numbers.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

#include <QSpinBox>

#include <cmath>

namespace yunque {

KillTab::KillTab(const Planner& planner)
    : m_planner(planner), m_hits(new QSpinBox), m_chance(plainLabel()) {
    m_hits->setObjectName("kill_hits");
    m_hits->setAccessibleName(tr("Number of hits"));
    m_hits->setRange(1, 9'999'999);
    m_chance->setObjectName("kill_chance");
    m_chance->setFont(scaled(font(), 1.3, true));
    m_chance->setProperty("accent", true);

    QLabel* lead = plainLabel(tr("Chance to kill within this many hits:"));
    lead->setFont(scaled(font(), 1, true));
    lead->setIndent(3);
    m_chart = new ChartCard(planner, holding(across({lead, m_hits, m_chance, nullptr})));
    setLayout(down({m_chart}));

    connect(m_hits, &QSpinBox::valueChanged, this, [this] {
        m_hitsTyped = true;
        askChance();
    });
    connect(&planner.document, &Document::aboutToReset, this, [this] { m_hitsTyped = false; });
    connect(&planner.results, &Results::killChanged, this, &KillTab::follow);
}

void KillTab::showEvent(QShowEvent* /*event*/) {
    follow();
}

void KillTab::follow() {
    if (!isVisible()) {
        return;
    }
    const KillReport* kill = m_planner.results.kill().get();

    m_chart->setCaption(
        kill == nullptr
            ? QString()
            : tr("Against %1 HP, without potions or poison.").arg(formatWhole(kill->hp)));

    if (kill != nullptr && kill->odds && !m_hitsTyped) {
        const QSignalBlocker quiet(m_hits);
        const double expected = std::round(kill->odds->expectedHits());
        m_hits->setValue(static_cast<int>(std::min<double>(expected, m_hits->maximum())));
    }
    askChance();
}

void KillTab::askChance() {
    const std::shared_ptr<const KillReport> kill = m_planner.results.kill();
    m_chart->setPlot(kill ? Plots::kill(*kill, m_hits->value()) : Plot());
    if (!kill || !kill->odds) {
        m_job.cancel();
        m_chance->clear();
        return;
    }
    m_job.start([kill, hits = m_hits->value()](
                    const Cancelled& /*cancelled*/) { return kill->odds->chanceWithin(hits); },
                [this](const Result<double>& chance) { m_chance->setText(formatChance(*chance)); });
}

} // namespace yunque
