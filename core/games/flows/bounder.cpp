#include "core/games/flows/bounder.h"

namespace yunque {
namespace {

/// More than doubles lose on a formula whose result is within `largestDamage`.
constexpr double formulaSlip = 1e-3;

} // namespace

Expr openProbability(const Expr& percent) {
    return clamp(percent, 0, 100) / 100;
}

void Bounder::roll(const Label& /*label*/, const OpenRange& range) {
    restartFrom(raisedTo(OpenRoll::rolled(range.low, range.high, m_roll), 0));
}

void Bounder::rollIfBelow(const Label& /*label*/, Whole least, RollRange range) {
    const OpenRoll before = merged();
    if (before.low.range().low >= static_cast<double>(least)) {
        return;
    }
    const OpenRoll rolled = OpenRoll::rolled(range.low, range.high, m_roll);

    // On average, a new roll is the same as raising the hit to `least` and adding this.
    const double more = (rolled.mean - least).range().low;
    const Expr some = meanRaisedTo(before, least) + Expr(hull(0, more));

    const Expr anyBelow = least - before.low;
    const Expr anyKept = before.high - (least - 1);
    restartFrom({unless(anyBelow, min(least, rolled.low), before.low),
                 unless(anyBelow, unless(anyKept, some, rolled.mean), before.mean),
                 max(before.high, rolled.high)});
}

void Bounder::miss(const Label& /*label*/, const Expr& percent) {
    m_landing = m_landing * (1 - openProbability(percent));
}

void Bounder::formula(const Label& /*label*/, const Formula& formula,
                      const std::vector<Expr>& inputs,
                      const std::vector<RolledVariable<Bounder>>& rolled) {
    std::vector<OpenRoll> values(inputs.size());
    std::ranges::transform(inputs, values.begin(), OpenRoll::of);
    for (const RolledVariable<Bounder>& variable : rolled) {
        values[variable.input] = variable.flow.merged();
    }
    values.reserve(values.size() + formula.rollEnds().size());
    for (const Formula::RollEnds& ends : formula.rollEnds()) {
        values.push_back(OpenRoll::rolled(trunc(evaluate(ends.low, inputs)),
                                          trunc(evaluate(ends.high, inputs)), m_roll));
    }

    // Below 0 it makes no difference which way a fraction is dropped.
    const OpenRoll result = evaluate(formula.program(), values);
    restartFrom(raisedTo(result.isFixed() ? OpenRoll::of(floor(result.mean))
                                          : blurred(result, {-1 - formulaSlip, formulaSlip}),
                         0));
}

OpenRoll Bounder::merged() const {
    OpenRoll all = m_last;
    for (const Way& way : m_ways) {
        all = mixed(way.probability, way.damage, all);
    }
    return all;
}

void Bounder::restartFrom(const OpenRoll& damage) {
    m_last = damage;
    m_ways.clear();
}

} // namespace yunque
