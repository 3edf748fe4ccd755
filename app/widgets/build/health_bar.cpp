#include "app/widgets/build/health_bar.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/look/theme.h"
#include "core/games/sheet.h"

#include <QPainter>

namespace yunque {
namespace {

constexpr double narrowestHit = 5;

} // namespace

HealthBar::HealthBar(const Results& results) : m_results(results) {
    setObjectName("health");
    setFont(scaled(font(), 0.9));
    setFixedHeight(fontMetrics().height());
    setToolTip(
        plainTip(tr("The bar is the target's HP. Each piece is what one hit takes, on average.")));
    connect(&results.figures, &Computation::answered, this, &HealthBar::follow);
    follow();
}

void HealthBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QString whose = fontMetrics().elidedText(m_whose, Qt::ElideMiddle, width() / 2);
    painter.setPen(theme().muted);
    painter.drawText(rect(), Qt::AlignLeft, whose);
    painter.drawText(rect(), Qt::AlignRight, m_each);
    if (!m_each.isEmpty()) {
        const double margin = (height() - 8) / 2.0;
        paintHits(painter,
                  QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(whose) + 10, margin,
                                          -fontMetrics().horizontalAdvance(m_each) - 10, -margin));
    }
}

void HealthBar::follow() {
    m_whose.clear();
    m_each.clear();
    if (const Results::Figures* figures = m_results.figures.value()) {
        const Matchup& matchup = figures->resolved.matchup;
        const QString name = qs(matchup.target.character().name);
        const double hp = hpOf(figures->resolved.rules->info(), matchup.target);
        m_whose =
            hp < 1 ? tr("%1 has no HP set").arg(name) : tr("%1: %2 HP").arg(name, formatNumber(hp));
        if (hp >= 1) {
            m_share = std::min(1.0, figures->report.cast.mean / figures->report.hitCount / hp);
            m_each = tr("%1 a hit").arg(formatChance(m_share));
        }
    }
    setAccessibleName(m_whose + ' ' + m_each);
    update();
}

void HealthBar::paintHits(QPainter& painter, const QRectF& bar) const {
    QColor rest = theme().accent;
    rest.setAlphaF(0.25F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(rest);
    painter.drawRoundedRect(bar, 4, 4);

    const double hit = m_share * bar.width();
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(QRectF(bar.topLeft(), QSizeF(hit, bar.height())), 4, 4);
    for (int count = 1; hit >= narrowestHit && count * hit < bar.width() - 1; ++count) {
        painter.fillRect(QRectF(bar.left() + count * hit - 1, bar.top(), 2, bar.height()),
                         theme().card);
    }
}

} // namespace yunque
