#include "app/models/advice/weights_model.h"

#include "app/text/goal_text.h"
#include "app/text/numbers.h"
#include "app/text/strings.h"
#include "core/model/find.h"

#include <cmath>

namespace yunque {

WeightsModel::WeightsModel(Selection& selection, const Advisor& advisor)
    : PlanModel(selection), m_advisor(advisor) {
    connect(&advisor.weights, &Computation::answered, this, &RowModel::refresh);
}

std::vector<Cell> WeightsModel::headings() const {
    return {{.text = tr("Bonus")}, figureCell(tr("One line")), figureCell(tr("Gain")), {}, {}};
}

std::vector<Row> WeightsModel::rows() {
    if (const Problem* problem = m_advisor.weights.problem()) {
        return {hintRow("/problem", words().text(*problem))};
    }
    const Weights* weights = m_advisor.weights.value();
    if (weights == nullptr) {
        return {};
    }
    // What is capped is news; the many that this matchup never reads come last.
    std::vector<Row> gains;
    std::vector<Row> blocked;
    std::vector<Row> madeUp;
    std::vector<Row> idle;
    bool anyAssumed = false;
    for (const Weight& weight : weights->stats) {
        const bool unread = weight.noGain == NoGain::Unread || weight.noGain == NoGain::NoEffect ||
                            weight.noGain == NoGain::NotModelled;
        (unread                 ? idle
         : weight.slots.empty() ? madeUp
         : weight.noGain        ? blocked
                                : gains)
            .push_back(weightRow(*weights, weight));
        anyAssumed = anyAssumed || (!unread && !weight.rolled);
    }
    append(gains, blocked);

    std::vector<Row> list{
        section(
            "/gains",
            tr("What one more line would give %1").arg(qs(m_advisor.weights.input()->own().name)),
            std::move(gains)),
        section("/made_up", tr("Not on gear: from pets, potions, the shop and the like"),
                std::move(madeUp)),
        section("/idle", tr("Bonuses that give nothing here"), std::move(idle)),
    };
    std::erase_if(list, [](const Row& row) { return row.children.empty(); });
    if (anyAssumed) {
        list.push_back(hintRow("/assumed", "* " + assumedNote()));
    }
    return list;
}

QString WeightsModel::assumedNote() {
    return tr("It has no fixed top roll on an item, so the size of its line is assumed.");
}

Row WeightsModel::weightRow(const Weights& weights, const Weight& weight) const {
    const StatInfo& stat = game().stats[weight.stat];
    const Goal goal = m_advisor.weights.input()->goal;
    double largest = 0;
    bool anyLoss = false;
    for (const Weight& other : weights.stats) {
        if (other.slots.empty() == weight.slots.empty() && !other.boundless) {
            largest = std::max(largest, std::abs(other.gain));
            anyLoss = anyLoss || other.gain < 0;
        }
    }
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
    Cell bar{.tip = row.cells[Gain].tip, .tone = tone};
    if (!weight.whyNothing) {
        const double length = weight.boundless ? 1 : largest == 0 ? 0 : weight.gain / largest;
        bar.bar = Cell::Bar{length, anyLoss ? 0.2 : 0};
    }
    if (weight.boundless) {
        row.cells[Gain].text = QChar(0x221E);
        row.cells[Gain].tip = bar.tip = {};
    }
    append(row.cells, {bar, {.text = remark(weight), .tone = Tone::Muted, .wraps = true}});
    if (weight.gain == 0 && stat.effect == Effect::NotModelled) {
        row.cells[Gain] = figureCell(QChar(0x2014), Tone::Muted);
    }
    return row;
}

QString WeightsModel::remark(const Weight& weight) const {
    if (weight.whyNothing || weight.whyLoss) {
        return words().text(weight.whyNothing ? *weight.whyNothing : *weight.whyLoss);
    }
    QStringList slots;
    for (const std::string& slot : weight.slots) {
        slots << words().name("slot", slot);
    }
    const QString where = weight.lineKind.empty() ? slots.join(", ")
                                                  : words().name("line_kind", weight.lineKind) +
                                                        ": " + slots.join(", ");
    return weight.boundless
               ? (tr("With it you heal all the damage that you take.") + '\n' + where).trimmed()
               : where;
}

} // namespace yunque
