#include "app/widgets/build/fight_headline.h"

#include "app/text/fight_text.h"
#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/build/headline_figure.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"

#include <QPainter>
#include <QPainterPath>

namespace yunque {

/// The attacker's wins from the left, the target's from the right, and what is undecided between.
class DuelBar : public QWidget {
public:
    DuelBar() { setFixedHeight(6); }

    void setChances(double win, double lose) {
        m_win = win;
        m_lose = lose;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath outline;
        outline.addRoundedRect(rect(), 3, 3);
        painter.setClipPath(outline);
        painter.fillRect(rect(), theme().line);
        painter.fillRect(QRectF(0, 0, m_win * width(), height()), theme().series(0));
        painter.fillRect(QRectF((1 - m_lose) * width(), 0, width(), height()), theme().series(1));
    }

private:
    double m_win = 0;
    double m_lose = 0;
};

FightHeadline::FightHeadline(const Document& document, Results& results)
    : m_document(document), m_results(results), m_duel(plainLabel()),
      m_duelDetail(plainLabel({}, true)), m_bar(new DuelBar), m_verdict(plainLabel()),
      m_longFight(plainLabel()), m_edge(new HeadlineFigure("edge", tr("Edge"), 1.6)),
      m_dealt(new HeadlineFigure("dealt", tr("Deals"), 1.6)),
      m_taken(new HeadlineFigure("taken", tr("Takes"), 1.6)) {
    setProperty("card", true);
    setObjectName("headline");

    m_duel->setObjectName("duel");
    m_duel->setFont(scaled(font(), 1.5, true));
    m_verdict->setObjectName("verdict");
    m_verdict->setFont(scaled(font(), 1.35, true));
    m_verdict->setProperty("accent", true);
    m_verdict->hide();
    m_duel->setProperty("accent", true);
    m_duelDetail->setObjectName("duel_detail");
    m_duelDetail->setFont(scaled(font(), 0.9));
    m_longFight->setObjectName("long_fight");
    m_longFight->setFont(scaled(font(), 1.05, true));
    m_edge->setAccented();
    for (QLabel* label : {m_duel, m_duelDetail, m_verdict, m_longFight}) {
        label->setWordWrap(true);
    }

    m_duelPart = holding(down({m_duel, m_bar, m_duelDetail}));
    m_duelPart->layout()->setSpacing(3);
    QWidget* figures = holding(across({m_edge, m_dealt, m_taken}));

    QHBoxLayout* row = across({holding(down({m_duelPart, m_verdict})), figures});
    row->setAlignment(figures, Qt::AlignVCenter);
    row->setStretch(0, 1);
    row->setSpacing(16);
    setLayout(down({holding(row), m_longFight}));
    layout()->setContentsMargins(14, 7, 8, 7);
    layout()->setSpacing(3);

    shows(this, {&results.fight});
    shows(m_duelPart, {&results.duel});
    connect(&results.fight, &Computation::answered, this, &FightHeadline::showFight);
    connect(&results.duel, &Computation::answered, this, &FightHeadline::showDuel);
    showFight();
    showDuel();
}

void FightHeadline::showFight() {
    const Results::Fight* fight = m_results.fight.value();
    if (fight == nullptr) {
        m_longFight->clear();
        m_verdict->clear();
        for (HeadlineFigure* figure : {m_edge, m_dealt, m_taken}) {
            figure->clear();
        }
        return;
    }
    const Sustained& sustained = fight->report.sustained;
    const BySide<QString> names = namesIn(fight->matchup);
    const auto pressure = [&](Side side) {
        const double share = sustained.potionToBeat(side);
        return std::isnan(share) || m_document.game().inRounds ||
                       isMonster(m_document.game(),
                                 fight->matchup.fighter(opposite(side)).character())
                   ? QString()
                   : tr("%1 loses %2 of their HP a second. Potions heal %3 at most.")
                         .arg(names[opposite(side)], formatPercent(formatNumber(share, 1)),
                              formatPercent(formatNumber(fight->report.usualPotions)));
    };

    const GameInfo& game = m_document.game();
    const bool duel = hasDuel(game, fight->matchup);
    m_duelPart->setVisible(duel);
    m_verdict->setVisible(!duel);
    m_longFight->setFont(duel ? scaled(font(), 1.05, true) : font());
    if (duel) {
        m_longFight->setText(FightText::longFight(game, sustained, names));
    } else {
        const FightText::Verdict verdict = FightText::verdict(game, fight->matchup, fight->report);
        m_verdict->setText(verdict.title);
        m_longFight->setText(verdict.detail);
    }
    m_longFight->setToolTip(plainTip(
        !duel ? FightText::wholeFightTip(game)
              : tr("An estimate, at each one's steady pace and without potions. A short duel is "
                   "decided by the opening skills, so the two can disagree.")));
    const QString pace = game.inRounds ? tr("a round") : tr("a second");
    m_edge->setHidden(hasMonster(game, fight->matchup));
    const double edge = sustained.edge();
    m_edge->setFigure(std::isnan(edge) ? QChar(0x2014) : formatFixed(edge, edge < 100 ? 2 : 0),
                      tr("over 1 wins"), GoalText::meaning(m_document.game(), Goal::Edge, true));
    m_dealt->setFigure(formatNumber(sustained.dps(Side::Attacker)), pace, pressure(Side::Attacker));
    m_taken->setFigure(formatNumber(sustained.dps(Side::Target)), pace, pressure(Side::Target));
}

void FightHeadline::showDuel() {
    const Results::Duel* duel = m_results.duel.value();
    if (duel == nullptr) {
        const Problem* problem = m_results.duel.problem();
        m_duel->setText(problem == nullptr ? QStringLiteral("…")
                                           : tr("The duel cannot be worked out"));
        m_duelDetail->setText(problem == nullptr ? QString() : m_document.words().text(*problem));
        m_bar->setChances(0, 0);
        return;
    }
    const Timeline& timeline = duel->timeline;
    m_duel->setText(FightText::duel(timeline, namesIn(duel->matchup).attacker));
    m_duel->setToolTip(plainTip(FightText::wholeFightTip(m_document.game())));
    m_duelDetail->setText(
        (timeline.potions > 0
             ? tr("Estimate from a fresh start, with potions: %1 won, %2 lost.")
             : tr("Estimate from a fresh start, without potions: %1 won, %2 lost."))
            .arg(formatChance(timeline.win), formatChance(timeline.lose)));
    m_bar->setChances(timeline.win, timeline.lose);
}

} // namespace yunque
