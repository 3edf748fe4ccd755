#include "app/widgets/build/headline.h"

#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/build/health_bar.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"

namespace yunque {
namespace {

constexpr QChar noFigure(0x2014);

} // namespace

Headline::Headline(const Selection& selection, Results& results)
    : m_selection(selection), m_results(results), m_figures(across({})) {
    setProperty("card", true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setObjectName("headline");
    setLayout(down({holding(m_figures), new HealthBar(results)}));
    layout()->setContentsMargins(14, 7, 14, 7);
    layout()->setSpacing(5);

    m_mean = addFigure("mean", tr("Mean damage"), 10);
    m_range = addFigure("range", tr("When it hurts"), 15);
    m_kill = addFigure("kill", tr("Hits to kill"), 11);
    m_last = addFigure("per_second", tr("Per second"), 10);
    m_mean.value->setProperty("accent", true);

    connect(&results.figures, &Computation::answered, this, &Headline::showHit);
    connect(&results.kill, &Computation::answered, this, &Headline::showKill);
    shows(this, {&results.figures});
    shows(m_kill.value->parentWidget(), {&results.cast, &results.kill});
    showHit();
    showKill();
}

void Headline::Figure::show(const QString& text, const QString& detailText,
                            const QString& tip) const {
    value->setText(text);
    detail->setText(detailText);
    value->parentWidget()->setToolTip(plainTip(tip));
}

Headline::Figure Headline::addFigure(const char* name, const QString& title, int stretch) {
    const Figure figure{plainLabel(title, true), plainLabel(), plainLabel({}, true)};
    figure.value->setObjectName(name);
    figure.value->setFont(scaled(font(), 2, true));
    figure.detail->setObjectName(QString(name) + "_detail");
    figure.detail->setFont(scaled(font(), 0.9));

    // With a set size, a new figure is repainted without laying the window out again.
    for (QLabel* label : {figure.value, figure.detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setFixedHeight(label->fontMetrics().height());
    }

    QWidget* column = holding(down({figure.title, figure.value, figure.detail}));
    column->layout()->setSpacing(0);
    m_figures->addWidget(column, stretch);
    return figure;
}

void Headline::showHit() {
    const Results::Figures* figures = m_results.figures.value();
    if (figures == nullptr) {
        for (const Figure& figure : {m_mean, m_range, m_last}) {
            figure.show(noFigure);
        }
        return;
    }
    const HitReport& report = figures->report;
    const Summary& hit = report.first;

    m_mean.title->setText(report.parts.size() > 1 ? tr("First hit") : tr("Mean damage"));
    const QString cast =
        tr("%1 in its %2 hits").arg(formatNumber(report.cast.mean)).arg(report.hitCount);
    m_mean.show(formatNumber(hit.mean, hit.mean < 10 ? 1 : 0),
                report.hitCount > 1 ? cast : tr("a hit"),
                tr("Exactly %1, over every roll and chance, misses included.")
                    .arg(formatNumber(hit.mean, 4)));

    m_range.show(formatRange(hit.minLanded, hit.max),
                 hit.misses > 0 ? tr("%1 do nothing").arg(formatChance(hit.misses))
                                : tr("it always lands"),
                 tr("The weakest hit that does damage, and the strongest."));

    const Glossary& words = m_selection.words();
    const std::optional<Highlight>& highlight = report.highlight;
    m_last.title->setText(highlight ? words.name("highlight", highlight->id) : tr("Per second"));
    if (highlight) {
        m_last.show(formatNumber(highlight->value), words.text(highlight->detail),
                    words.tip("highlight", highlight->id));
    } else if (const std::optional<double> perSecond = report.damagePerSecond()) {
        m_last.show(formatNumber(*perSecond), tr("estimate"), words.text(report.pace->basis));
    } else {
        m_last.show(noFigure, tr("pace unknown"));
    }
}

void Headline::showKill() {
    const KillReport* kill = m_results.kill.value();
    if (kill == nullptr || m_results.cast.value() == nullptr) {
        m_kill.show(noFigure);
        return;
    }
    const KillChance* sure = kill->likely();
    m_kill.show(HitText::hitsToKill(*kill),
                sure == nullptr
                    ? QString()
                    : tr("%1 within %2").arg(formatChance(sure->chance), formatWhole(sure->hits)),
                tr("Single hits on average, misses included, to deal %1 HP. It leaves out potions, "
                   "poison and life steal.")
                    .arg(formatWhole(kill->hp)));
}

} // namespace yunque
