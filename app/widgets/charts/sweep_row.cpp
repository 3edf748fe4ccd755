#include "app/widgets/charts/sweep_row.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "core/model/find.h"

#include <QAbstractItemView>
#include <QStandardItemModel>

namespace yunque {
namespace {

/// Lists the stats only when it is about to be used, which keeps that work out of every edit.
class StatPicker : public QComboBox {
public:
    std::function<void()> fill;

    void showPopup() override {
        fill();
        QComboBox::showPopup();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        fill();
        QComboBox::keyPressEvent(event);
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString idOf(StatRef ref) {
    return QString("%1/%2").arg(static_cast<int>(ref.side)).arg(ref.stat);
}

std::optional<StatRef> statWithId(const QString& id) {
    if (id.isEmpty()) {
        return std::nullopt;
    }
    return StatRef{static_cast<Side>(id.section('/', 0, 0).toInt()), id.section('/', 1).toUInt()};
}

} // namespace

SweepRow::SweepRow(Planner& planner, const ChartSweeps& sweeps)
    : m_planner(planner), m_sweeps(sweeps) {
    setLayout(across({}));
    layout()->setSpacing(8);
    while (m_slots.size() < planner.selection.charts().size()) {
        addChart();
    }
    connect(&sweeps, &ChartSweeps::changed, this, &SweepRow::showCharts);
    showCharts();
}

void SweepRow::addChart() {
    const auto number = static_cast<int>(m_slots.size());

    auto* picker = new StatPicker;
    picker->setObjectName("chart_stat");
    picker->setProperty("title", true);
    picker->setFont(scaled(font(), 1, true));
    picker->setAccessibleName(tr("The stat on chart %1").arg(number + 1));
    picker->setToolTip(tr("Choose the stat to vary"));
    picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    picker->setMaxVisibleItems(22);
    picker->view()->setFont(font());
    picker->view()->setMinimumWidth(ems(this, 20));
    picker->fill = [this, picker, number] {
        fillPicker(picker, m_planner.selection.charts().at(number));
    };
    connect(picker, &QComboBox::activated, this, [this, picker, number] {
        m_planner.selection.setChart(number, statWithId(picker->currentData().toString()));
    });

    auto* card = new ChartCard(picker);
    static_cast<QBoxLayout*>(layout())->addWidget(card, 1);
    m_slots.push_back({picker, card});
}

void SweepRow::showCharts() {
    const std::vector<ChartSweeps::Chart>& charts = m_sweeps.charts();
    for (std::size_t i = 0; i < std::min(charts.size(), m_slots.size()); ++i) {
        const auto [picker, card] = m_slots[i];
        const QString id = idOf(charts[i].stat);
        if (picker->currentData() != id) {
            const QString name =
                m_planner.words().stat(m_planner.game().stats[charts[i].stat.stat].id);
            showChoices(picker, {{id, name}}, id);
        }
        showCaption(card, charts[i]);
        card->setPlot(
            Plots::sweep(m_planner.game(), m_planner.words(), charts[i], m_sweeps.names()));
    }
}

void SweepRow::fillPicker(QComboBox* picker, StatRef current) const {
    const GameInfo& game = m_planner.game();
    const Selection& selection = m_planner.selection;
    const auto addGroup = [&](const QString& title, Side side, bool read) {
        picker->addItem(title.arg(qs(selection.bout().matchup.fighter(side).character().name)));
        QStandardItem* heading =
            static_cast<QStandardItemModel*>(picker->model())->item(picker->count() - 1);
        heading->setEnabled(false);
        heading->setFont(scaled(font(), 0.9, true));

        const std::vector<StatIndex> stats = selection.statsRead(side);
        for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
            const StatInfo& info = game.stats[stat];
            const bool usable = info.role != StatRole::Figure && info.effect == Effect::Modelled;
            if (usable && contains(stats, stat) == read) {
                picker->addItem(m_planner.words().stat(info.id), idOf({side, stat}));
            }
        }
    };

    picker->clear();
    picker->addItem(tr("(the usual one)"), QString());
    addGroup(tr("Attacker: %1"), Side::Attacker, true);
    addGroup(tr("Target: %1"), Side::Target, true);
    addGroup(tr("Other stats of %1"), Side::Attacker, false);
    addGroup(tr("Other stats of %1"), Side::Target, false);
    picker->setCurrentIndex(picker->findData(idOf(current)));
}

void SweepRow::showCaption(ChartCard* card, const ChartSweeps::Chart& chart) const {
    const QString whose =
        chart.stat.side == Side::Attacker ? tr("the attacker's") : tr("the target's");
    if (!chart.lines || chart.lines->size() != 1) {
        card->setCaption(whose);
        return;
    }

    const Sweep& line = chart.lines->front();
    const QString now = formatStat(m_planner.game().stats[chart.stat.stat], line.current);
    if (line.flags.empty()) {
        card->setCaption(
            tr("%1, now %2").arg(whose, now),
            tr("The line is the mean damage, the band spans the hits that land, and the "
               "dot is today's value."));
    } else {
        const QString warning = m_planner.words().text(line.flags.front());
        card->setCaption(warning, warning);
    }
}

} // namespace yunque
