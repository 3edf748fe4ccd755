#include "app/widgets/charts/sweep_row.h"

#include "app/text/hit_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/look/watching.h"
#include "app/widgets/rows/cell_field.h"
#include "core/model/find.h"

#include <QPushButton>

namespace yunque {

SweepRow::SweepRow(Selection& selection, ChartSweeps& sweeps, Arrangement arrangement)
    : m_selection(selection), m_sweeps(sweeps) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    for (int place = 0; place < Charts::count; ++place) {
        ChartCard* card = addChart();
        if (arrangement == Arrangement::Even) {
            grid->addWidget(card, 0, place);
            grid->setColumnStretch(place, 1);
        } else {
            connect(card, &ChartCard::clicked, this, [this, place] {
                m_selection.changeView([&](View& view) { view.largeChart = place; });
            });
        }
    }
    if (arrangement == Arrangement::OneLarge) {
        grid->setColumnStretch(0, 31);
        grid->setColumnStretch(1, 9);
        grid->setColumnMinimumWidth(1, ems(this, 14.5));
        grid->setHorizontalSpacing(6);
        connect(&selection, &Selection::changed, this, &SweepRow::followLargeChart);
        followLargeChart();
    }
    shows(this, {&sweeps});
    connect(&sweeps, &Computation::answered, this, &SweepRow::showCharts);
    showCharts();
}

void SweepRow::followLargeChart() {
    const ChartCard* large =
        m_slots[std::clamp<int>(m_selection.view().largeChart, 0, Charts::count - 1)].card;
    if (std::exchange(m_large, large) == large) {
        return;
    }
    auto* grid = static_cast<QGridLayout*>(layout());
    int row = 0;
    for (const Slot& slot : m_slots) {
        grid->removeWidget(slot.card);
        slot.card->setFeatured(slot.card == large);
        slot.picker->setIcon(slot.card == large ? icon("down") : QIcon());
        slot.picker->setFont(scaled(font(), slot.card == large ? 1 : 0.9, true));
        if (slot.card == large) {
            grid->addWidget(slot.card, 0, 0, Charts::count - 1, 1);
        } else {
            grid->setRowStretch(row, 1);
            grid->addWidget(slot.card, row++, 1);
        }
    }
    if (isVisible()) {
        keepWhatFits();
    }
}

void SweepRow::resizeEvent(QResizeEvent* /*event*/) {
    keepWhatFits();
}

void SweepRow::keepWhatFits() {
    auto* grid = static_cast<QGridLayout*>(layout());
    if (const QLayoutItem* lower = grid->itemAtPosition(1, 1)) {
        const bool fits = height() >= 16 * fontMetrics().height();
        grid->setRowStretch(1, fits ? 1 : 0);
        for (const Slot& slot : m_slots) {
            slot.card->setVisible(fits || slot.card != lower->widget());
        }
    }
}

ChartCard* SweepRow::addChart() {
    const auto number = static_cast<int>(m_slots.size());

    auto* picker = new QPushButton(icon("down"), QString());
    picker->setObjectName("chart_stat");
    picker->setProperty("title", true);
    picker->setFont(scaled(font(), 1, true));
    picker->setAccessibleDescription(tr("Choose the stat to vary"));
    picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(picker, &QPushButton::clicked, this, [this, number] { pickStat(number); });

    auto* card = new ChartCard(picker);
    connect(card, &ChartCard::dragged, this,
            [this, number](qsizetype point) { tryPoint(number, point); });
    m_slots.push_back({picker, card});
    return card;
}

void SweepRow::showCharts() {
    for (std::size_t i = 0; i < m_slots.size(); ++i) {
        const auto [picker, card] = m_slots[i];
        if (m_sweeps.value() == nullptr) {
            card->setCaption({});
            card->setPlot({.notice = m_sweeps.problem() == nullptr
                                         ? QString()
                                         : m_selection.words().text(*m_sweeps.problem())});
            continue;
        }
        const std::vector<Charts::Chart>& charts = m_sweeps.value()->charts;
        picker->setText(Plots::axisName(m_selection.game(), m_selection.words(), charts[i].info));
        const ChartInfo& info = charts[i].info;
        const QString meaning =
            info.id.empty()
                ? m_selection.words().tip("stat", m_selection.game().stats[info.stat.stat].id)
                : m_selection.words().tip("axis", info.id);
        picker->setToolTip(
            plainTip(picker->text() + '\n' + meaning + '\n' + tr("Click to vary another stat.")));
        showCaption(card, charts[i]);
        card->setPlot(Plots::sweep(m_selection.game(), m_selection.words(), charts[i],
                                   m_sweeps.input()->names, m_sweeps.value()->basis),
                      HitText::title(m_selection.words(), m_sweeps.value()->basis));
    }
}

void SweepRow::tryPoint(int place, qsizetype point) {
    if (const Charts* charts = m_sweeps.freshValue()) {
        const Charts::Chart& chart = charts->charts.at(place);
        Q_EMIT tried(
            chart.info.stat,
            point < 0 ? std::nullopt
                      : std::optional(chart.lines->front().points.at(point).x - chart.info.offset));
    }
}

void SweepRow::pickStat(int number) {
    QPushButton* picker = m_slots[number].picker;
    const Cell cell{.text = picker->text(),
                    .editor = Cell::Pick{[this, number] { return statChoices(number); }}};

    CellField::openOver(picker, cell, picker->accessibleDescription());
}

std::vector<Choice> SweepRow::statChoices(int place) const {
    const auto varying = [this, place](Side side, const std::string& stat) -> Action {
        return [this, chosen = View::Chart{place, side, stat}] {
            return m_selection.changeView([&](View& view) {
                std::erase_if(view.charts, [&](const View::Chart& chart) {
                    return chart.place == chosen.place;
                });
                if (!chosen.stat.empty()) {
                    view.charts.push_back(chosen);
                }
            });
        };
    };
    const GameInfo& game = m_selection.game();
    const Glossary& words = m_selection.words();

    // Those that this attack reads come first.
    std::vector<Choice> read{{tr("(the usual one)"), varying(Side::Target, {})}};
    std::vector<Choice> others;
    for (const Side side : {Side::Target, Side::Attacker}) {
        const std::vector<StatIndex> stats = m_selection.statsRead(side);
        for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
            const StatInfo& info = game.stats[stat];
            if (info.role != StatRole::Figure &&
                m_selection.resolved().rules->effect(m_selection.resolved().matchup,
                                                     {side, stat}) == Effect::Modelled) {
                (contains(stats, stat) ? read : others)
                    .push_back({words.stat(info.id), varying(side, info.id),
                                whose(m_selection.resolved().matchup, side),
                                words.keywords("stat", info.id)});
            }
        }
    }
    append(read, others);
    return read;
}

QString SweepRow::whose(const Matchup& matchup, Side side) {
    if (matchup.isWholeFight()) {
        return tr("of %1").arg(qs(matchup.fighter(side).character().name));
    }
    return side == Side::Attacker ? tr("the attacker's") : tr("the target's");
}

void SweepRow::showCaption(ChartCard* card, const Charts::Chart& chart) const {
    const Glossary& words = m_selection.words();
    const ChartInfo& info = chart.info;
    const Matchup& basis = m_sweeps.value()->basis;
    const QString owner = words.has("axis_note", info.id) ? words.name("axis_note", info.id)
                                                          : whose(basis, info.stat.side);
    if (!chart.lines || chart.lines->size() != 1) {
        const bool fights = basis.isWholeFight() && chart.lines && !chart.lines->empty();
        const Side compared = m_selection.view().compare.side;
        const QString whoseStat = info.stat.side == compared ? tr("their own") : owner;
        card->setCaption(!fights ? owner
                                 : (chart.lines->front().dealer == compared
                                        ? tr("%1; damage dealt in the fight")
                                        : tr("%1; damage taken in the fight"))
                                       .arg(whoseStat));
        return;
    }

    const Sweep& line = chart.lines->front();
    const QString now = formatStat(m_selection.game().stats[info.stat.stat], line.current);
    const QString reading =
        info.ofMinimum ? words.tip("axis", info.id)
        : basis.isWholeFight()
            ? tr("The line is the damage in a whole fight, and the dot is today's value.")
            : tr("The line is the mean damage, the band spans the hits that land, and the dot is "
                 "today's value.");
    const QString remark = !line.flags.empty() ? words.text(line.flags.front())
                           : line.note         ? words.text(*line.note)
                                               : QString();
    card->setCaption(tr("%1, now %2").arg(owner, now),
                     line.milestones.empty() ? reading
                                             : reading + ' ' + words.name("hint", "milestones"),
                     remark);
}

} // namespace yunque
