#include "app/widgets/build/headline.h"

#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"

namespace yunque {
namespace {

constexpr QChar noFigure(0x2014);

} // namespace

Headline::Headline(const Planner& planner) : m_planner(planner) {
    setProperty("card", true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(across({}));
    layout()->setContentsMargins(14, 8, 8, 8);

    m_mean = addFigure("mean", tr("Mean damage"), 10);
    m_range = addFigure("range", tr("When it hurts"), 12);
    m_kill = addFigure("kill", tr("Hits to kill"), 11);
    m_perSecond = addFigure("per_second", tr("Per second"), 8);
    m_mean.value->setProperty("accent", true);

    connect(&planner.results, &Results::figuresChanged, this, &Headline::showHit);
    connect(&planner.results, &Results::killChanged, this, &Headline::showKill);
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
    const Figure figure{plainLabel(), plainLabel({}, true)};
    figure.value->setObjectName(name);
    figure.value->setFont(scaled(font(), 2, true));
    figure.detail->setObjectName(QString(name) + "_detail");
    figure.detail->setFont(scaled(font(), 0.9));

    // With a set size, a new figure is repainted without laying the window out again.
    for (QLabel* label : {figure.value, figure.detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setFixedHeight(label->fontMetrics().height());
    }

    QWidget* column = holding(down({plainLabel(title, true), figure.value, figure.detail}));
    column->layout()->setSpacing(0);
    static_cast<QBoxLayout*>(layout())->addWidget(column, stretch);
    return figure;
}

void Headline::showHit() {
    const Results::Figures* figures = m_planner.results.figures();
    if (figures == nullptr) {
        for (const Figure& figure : {m_mean, m_range, m_perSecond}) {
            figure.show(noFigure);
        }
        return;
    }
    const HitReport& report = figures->report;
    const Summary& hit = report.first;

    const QString cast =
        tr("%1 in its %2 hits").arg(formatNumber(report.cast.mean)).arg(report.hitCount);
    m_mean.show(formatNumber(hit.mean, hit.mean < 10 ? 1 : 0),
                report.hitCount > 1 ? cast : tr("a hit"),
                tr("Exactly %1, over every roll and chance, misses included.")
                    .arg(formatNumber(hit.mean, 4)));

    const Distribution& damage = report.hits.front().damage;
    const double misses = hit.max == 0 ? 1 : hit.min == 0 ? damage.front().probability : 0;
    m_range.show(formatRange(hit.minLanded, hit.max),
                 misses > 0 ? tr("%1 do nothing").arg(formatChance(misses)) : tr("it always lands"),
                 tr("The weakest hit that does damage, and the strongest."));

    if (const std::optional<double> perSecond = report.damagePerSecond()) {
        m_perSecond.show(formatNumber(*perSecond), tr("estimate"),
                         m_planner.words().text(report.pace->basis));
    } else {
        m_perSecond.show(noFigure, tr("pace unknown"));
    }
}

void Headline::showKill() {
    const KillReport* kill = m_planner.results.kill().get();
    if (kill == nullptr) {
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
