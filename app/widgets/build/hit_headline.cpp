#include "app/widgets/build/hit_headline.h"

#include "app/text/hit_text.h"
#include "app/text/numbers.h"

#include "app/widgets/build/health_bar.h"
#include "app/widgets/look/parts.h"

#include "app/widgets/build/headline_figure.h"
#include "app/widgets/look/watching.h"

namespace yunque {

HitHeadline::HitHeadline(const Selection& selection, Results& results)
    : m_selection(selection), m_results(results),
      m_mean(new HeadlineFigure("mean", tr("Mean damage"), 2)),
      m_range(new HeadlineFigure("range", tr("When it hurts"), 2)),
      m_kill(new HeadlineFigure("kill", tr("Hits to kill"), 2)),
      m_last(new HeadlineFigure("per_second", tr("Per second"), 2)) {
    QHBoxLayout* figures = across({});
    figures->addWidget(m_mean, 10);
    figures->addWidget(m_range, 15);
    figures->addWidget(m_kill, 11);
    figures->addWidget(m_last, 10);
    m_mean->setAccented();

    setProperty("card", true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setObjectName("headline");
    setLayout(down({holding(figures), new HealthBar(results)}));
    layout()->setContentsMargins(14, 7, 14, 7);
    layout()->setSpacing(5);

    connect(&results.figures, &Computation::answered, this, &HitHeadline::showHit);
    connect(&results.kill, &Computation::answered, this, &HitHeadline::showKill);
    shows(this, {&results.figures});
    shows(m_kill, {&results.cast, &results.kill});
    showHit();
    showKill();
}

void HitHeadline::showHit() {
    const Results::Figures* figures = m_results.figures.value();
    if (figures == nullptr) {
        for (HeadlineFigure* figure : {m_mean, m_range, m_last}) {
            figure->clear();
        }
        return;
    }
    const HitReport& report = figures->report;
    const Summary& hit = report.first;

    const bool byCast = m_selection.game().byWholeCasts && report.hitCount > 1;
    const double mean = byCast ? report.cast.mean : hit.mean;
    m_mean->setTitle(byCast                    ? tr("Whole cast")
                     : report.parts.size() > 1 ? tr("First hit")
                                               : tr("Mean damage"));
    const QString cast =
        byCast ? tr("in %n hit(s)", nullptr, report.hitCount)
               : tr("%1 in its %2 hits").arg(formatNumber(report.cast.mean)).arg(report.hitCount);
    m_mean->setFigure(
        formatNumber(mean, mean < 10 ? 1 : 0), report.hitCount > 1 ? cast : tr("a hit"),
        tr("Exactly %1, over every roll and chance, misses included.").arg(formatNumber(mean, 4)));
    m_range->setTitle(byCast ? tr("First hit") : tr("When it hurts"));
    m_range->setFigure(formatRange(hit.minLanded, hit.max),
                       hit.misses > 0 ? tr("%1 do nothing").arg(formatChance(hit.misses))
                                      : tr("it always lands"),
                       tr("The weakest hit that does damage, and the strongest."));

    const Glossary& words = m_selection.words();
    const std::optional<Highlight>& highlight = report.highlight;
    m_last->setTitle(highlight ? words.name("highlight", highlight->id) : tr("Per second"));
    if (highlight) {
        m_last->setFigure(formatNumber(highlight->value), words.text(highlight->detail),
                          words.tip("highlight", highlight->id));
    } else if (const std::optional<double> perSecond = report.damagePerSecond()) {
        m_last->setFigure(formatNumber(*perSecond), tr("estimate"), words.text(report.pace->basis));
    } else {
        m_last->setFigure(QChar(0x2014), tr("pace unknown"));
    }
}

void HitHeadline::showKill() {
    const KillReport* kill = m_results.kill.value();
    if (kill == nullptr || m_results.cast.value() == nullptr) {
        m_kill->clear();
        return;
    }
    const KillChance* sure = kill->likely();
    m_kill->setFigure(
        HitText::hitsToKill(*kill),
        sure == nullptr
            ? QString()
            : tr("%1 within %2").arg(formatChance(sure->chance), formatWhole(sure->hits)),
        tr("Single hits on average, misses included, to deal %1 HP. It leaves out potions, "
           "poison and life steal.")
            .arg(formatWhole(kill->hp)));
}

} // namespace yunque
