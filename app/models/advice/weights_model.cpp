#include "app/models/advice/weights_model.h"

#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

namespace yunque {

WeightsModel::WeightsModel(Selection& selection, const Advisor& advisor)
    : PlanModel(selection), m_advisor(advisor) {
    connect(&advisor.weights, &Computation::answered, this, &RowModel::refresh);
    connect(&advisor.lines, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> WeightsModel::headings() const {
    return {{}, {}, {}, {}};
}

std::vector<Row> WeightsModel::rows() {
    if (const Problem* problem = m_advisor.weights.problem()) {
        return {hintRow("/problem", words().text(*problem))};
    }
    const Weights* weights = m_advisor.weights.value();
    if (weights == nullptr) {
        return {};
    }
    // What is capped is news; the many that this attack never reads come last.
    std::vector<Row> gains;
    std::vector<Row> blocked;
    std::vector<Row> idle;
    for (const Weight& weight : weights->stats) {
        const bool plain =
            weight.whyNothing && (weight.whyNothing->code == "gain_none" ||
                                  game().stats[weight.stat].effect != Effect::Modelled);
        (!weight.whyNothing ? gains
         : plain            ? idle
                            : blocked)
            .push_back(weightRow(*weights, weight));
    }
    append(gains, blocked);
    if (!gains.empty() && !std::ranges::all_of(weights->stats, &Weight::rolled)) {
        gains.push_back(hintRow("/assumed", "* " + assumedNote()));
    }

    std::vector<Row> list{
        section(
            "/gains",
            tr("What one more line would give %1").arg(qs(m_advisor.weights.input()->own().name)),
            std::move(gains)),
        section("/lines", tr("The lines that you wear, the least useful first"), weakestLines()),
        section("/idle", tr("Bonuses that give nothing here"), std::move(idle)),
    };
    std::erase_if(list, [](const Row& row) { return row.children.empty(); });
    return list;
}

QString WeightsModel::assumedNote() {
    return tr("It has no fixed top roll on an item, so the size of its line is assumed.");
}

Row WeightsModel::weightRow(const Weights& weights, const Weight& weight) const {
    const StatInfo& stat = game().stats[weight.stat];
    const Goal goal = m_advisor.weights.input()->goal;
    const double largest = std::max(weights.stats.front().gain, -weights.stats.back().gain);
    const Tone tone = weight.gain > 0 ? Tone::Accent : weight.gain < 0 ? Tone::Bad : Tone::Muted;

    Row row{qs(stat.id),
            {label("stat", stat.id), figureCell(formatPart(stat, weight.step), Tone::Muted),
             figureCell(GoalText::share(goal, weight.gain, weights.score), tone)}};
    if (!weight.rolled) {
        row.cells[Step].text += '*';
        row.cells[Step].tip = assumedNote();
    }
    row.cells[Gain].bold = weight.gain != 0;
    row.cells[Gain].tip =
        GoalText::name(goal) + ": " + GoalText::change(goal, weight.gain, weights.score);
    if (!weight.whyNothing) {
        row.cells.push_back(
            {.tip = row.cells[Gain].tip,
             .tone = tone,
             .bar = Cell::Bar{weight.gain / largest, weights.stats.back().gain < 0 ? 0.2 : 0}});
    } else {
        row.cells.push_back(
            {.text = words().text(*weight.whyNothing), .tone = Tone::Muted, .wraps = true});
    }
    if (weight.gain == 0 && stat.effect == Effect::NotModelled) {
        row.cells[Gain] = figureCell(QChar(0x2014), Tone::Muted);
    }
    return row;
}

std::vector<Row> WeightsModel::weakestLines() const {
    if (m_advisor.lines.value() == nullptr) {
        return {};
    }
    const LineWorths& worths = *m_advisor.lines.value();
    const GoalInput& asked = *m_advisor.lines.input();
    std::vector<Row> list;
    for (const LineWorth& worth : worths.lines) {
        const Item* item = findBy(asked.own().items, &Item::id, worth.itemId);
        if (item == nullptr || !worth.line || *worth.line >= item->bonuses.size() ||
            (worth.loss == 0 && statInfo(worth.stat).effect == Effect::NotModelled)) {
            continue;
        }
        const Line& line = item->bonuses[*worth.line];
        Cell name = label("stat", line.stat);
        name.text = line.source.empty() ? name.text : words().name("source", line.source);
        list.push_back(
            {.key = qs(item->id) + '/' + QString::number(*worth.line),
             .cells = {name,
                       figureCell(formatPart(statInfo(line.stat), line.value), Tone::Muted),
                       figureCell(GoalText::share(asked.goal, worth.loss, worths.score),
                                  worth.loss > 0 ? Tone::Normal : Tone::Warning),
                       {.text = qs(titleOf(*item)),
                        .icon = iconFor("slot", item->slot),
                        .tone = Tone::Muted}},
             .select = [this, id = item->id] { selection().selectItem(id); }});
    }
    return list;
}

} // namespace yunque
