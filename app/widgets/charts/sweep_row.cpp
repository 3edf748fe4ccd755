#include "app/widgets/charts/sweep_row.h"

#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "app/widgets/charts/chart_card.h"
#include "app/widgets/look/icons.h"
#include "app/widgets/look/parts.h"
#include "app/widgets/look/theme.h"
#include "app/widgets/rows/cell_field.h"
#include "core/model/find.h"

#include <QPushButton>

namespace yunque {
namespace {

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

    auto* picker = new QPushButton(icon("down"), QString());
    picker->setObjectName("chart_stat");
    picker->setProperty("title", true);
    picker->setFont(scaled(font(), 1, true));
    picker->setAccessibleDescription(tr("Choose the stat to vary"));
    picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(picker, &QPushButton::clicked, this, [this, number] { pickStat(number); });

    auto* card = new ChartCard(m_planner, picker);
    static_cast<QBoxLayout*>(layout())->addWidget(card, 1);
    m_slots.push_back({picker, card});
}

void SweepRow::showCharts() {
    const std::vector<ChartSweeps::Chart>& charts = m_sweeps.charts();
    for (std::size_t i = 0; i < std::min(charts.size(), m_slots.size()); ++i) {
        const auto [picker, card] = m_slots[i];
        picker->setText(Plots::axisName(m_planner.game(), m_planner.words(), charts[i].info));
        const ChartInfo& info = charts[i].info;
        const QString meaning =
            info.id.empty()
                ? m_planner.words().tip("stat", m_planner.game().stats[info.stat.stat].id)
                : m_planner.words().tip("axis", info.id);
        picker->setToolTip(
            plainTip(picker->text() + '\n' + meaning + '\n' + tr("Click to vary another stat.")));
        showCaption(card, charts[i]);
        card->setPlot(
            Plots::sweep(m_planner.game(), m_planner.words(), charts[i], m_sweeps.names()));
    }
}

void SweepRow::pickStat(int number) {
    QPushButton* picker = m_slots[number].picker;
    const Cell cell{.text = picker->text(), .editor = Cell::Editor::Pick, .choices = [this] {
                        return statChoices();
                    }};

    auto* field = new CellField(cell, picker->parentWidget());
    field->setAccessibleName(picker->accessibleDescription());
    field->setGeometry(picker->geometry());
    field->show();
    field->setFocus();

    connect(field, &CellField::picked, picker, [this, picker, number](const QString& id) {
        picker->setFocus();
        m_planner.selection.setChart(number, statWithId(id));
    });
    connect(field, &CellField::cancelled, picker, qOverload<>(&QWidget::setFocus));
    connect(field, &CellField::left, field, &QObject::deleteLater);
}

std::vector<Choice> SweepRow::statChoices() const {
    const GameInfo& game = m_planner.game();
    const Glossary& words = m_planner.words();

    // Those that this attack reads come first.
    std::vector<Choice> read{{.text = tr("(the usual one)")}};
    std::vector<Choice> others;
    for (const Side side : {Side::Target, Side::Attacker}) {
        const std::vector<StatIndex> stats = m_planner.selection.statsRead(side);
        for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
            const StatInfo& info = game.stats[stat];
            if (info.role != StatRole::Figure && info.effect == Effect::Modelled) {
                (contains(stats, stat) ? read : others)
                    .push_back({idOf({side, stat}), words.stat(info.id), whose(side),
                                words.keywords("stat", info.id)});
            }
        }
    }
    append(read, others);
    return read;
}

QString SweepRow::whose(Side side) {
    return side == Side::Attacker ? tr("the attacker's") : tr("the target's");
}

void SweepRow::showCaption(ChartCard* card, const ChartSweeps::Chart& chart) const {
    const Glossary& words = m_planner.words();
    const ChartInfo& info = chart.info;
    const QString owner =
        words.has("axis_note", info.id) ? words.name("axis_note", info.id) : whose(info.stat.side);
    if (!chart.lines || chart.lines->size() != 1) {
        card->setCaption(owner);
        return;
    }

    const Sweep& line = chart.lines->front();
    const QString now = formatStat(m_planner.game().stats[info.stat.stat], line.current);
    if (line.flags.empty()) {
        const QString reading = info.ofMinimum
                                    ? words.tip("axis", info.id)
                                    : tr("The line is the mean damage, the band spans the hits "
                                         "that land, and the dot is today's value.");
        card->setCaption(
            tr("%1, now %2").arg(owner, now),
            line.milestones.empty() ? reading : reading + ' ' + words.name("hint", "milestones"));
    } else {
        const QString warning = m_planner.words().text(line.flags.front());
        card->setCaption(warning, warning);
    }
}

} // namespace yunque
