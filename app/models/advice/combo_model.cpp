#include "app/models/advice/combo_model.h"

#include "app/models/plan_choices.h"
#include "app/text/numbers.h"

namespace yunque {

ComboModel::ComboModel(Selection& selection, LineUp& lineUp)
    : PlanModel(selection), m_lineUp(lineUp) {
    connect(&lineUp.outcome, &Computation::stateChanged, this, &RowModel::refresh);
}

std::vector<Cell> ComboModel::headings() const {
    return {{.text = tr("Attack")}, figureCell(tr("Times")), figureCell(tr("Mean, each")), {}};
}

std::vector<Row> ComboModel::rows() {
    std::vector<Row> list;
    for (const View::ComboStep& step : m_lineUp.steps()) {
        list.push_back(stepRow(list.size(), step));
    }
    const auto add = [this](const std::string& attack) {
        return m_lineUp.change([&](LineUp::Steps& steps) { steps.push_back({attack}); });
    };
    list.push_back(addRow("add", tr("Add a skill or a hit"), [this, add] {
        return attackChoices(document(), *selection().resolved().matchup.attacker.build, {}, add);
    }));
    return list;
}

Row ComboModel::stepRow(std::size_t index, const View::ComboStep& step) const {
    const TakeText setTimes = wholeWithin(
        1, LineUp::mostTimes,
        tr("An attack can be repeated from 1 to %1 times, not “%2”.").arg(LineUp::mostTimes),
        [this, index](int times) {
            return m_lineUp.change([&](LineUp::Steps& steps) { steps.at(index).times = times; });
        });
    const auto remove = [this, index] {
        return m_lineUp.change([&](LineUp::Steps& steps) {
            steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(index));
        });
    };
    const Cell name = label("attack", step.attack);
    const QString times = QString::number(step.times);
    const LineUp::Outcome* outcome = m_lineUp.outcome.freshValue();
    const bool known = outcome != nullptr && index < outcome->means.size();
    return {QString::number(index),
            {name, settledNumberCell(times, times, setTimes),
             figureCell(known ? formatNumber(outcome->means[index]) : QString()),
             removeCell(tr("Remove %1").arg(name.text), remove)}};
}

} // namespace yunque
