#include "core/games/flows/enumerator.h"

#include <iterator>

namespace yunque {
namespace {

constexpr double mostCombinations = 1e7;

Distribution uniform(RollRange range) {
    const auto count = static_cast<double>(range.high - range.low + 1);

    Distribution outcomes;
    outcomes.reserve(static_cast<std::size_t>(count));
    for (Whole value = range.low; value <= range.high; ++value) {
        outcomes.push_back({value, 1 / count});
    }
    return outcomes;
}

void scale(std::vector<HitKind>& kinds, double factor) {
    if (factor == 0) {
        kinds.clear();
    }
    for (HitKind& kind : kinds) {
        for (Outcome& outcome : kind.part) {
            outcome.probability *= factor;
        }
    }
}

/// One input of a formula, with every value that it takes.
struct Axis {
    std::size_t input = 0;
    Distribution values;
};

/// Runs a formula on every combination of its axes: a whole row at a time along the longest.
class Combinations {
public:
    Combinations(const Formula& formula, std::vector<double> inputs, std::vector<Axis> axes)
        : m_formula(formula), m_inputs(std::move(inputs)), m_axes(std::move(axes)) {
        double count = 1;
        for (const Axis& axis : m_axes) {
            count *= static_cast<double>(axis.values.size());
        }
        checkRollCount(count, mostCombinations);

        std::ranges::stable_sort(m_axes, {}, [](const Axis& axis) { return axis.values.size(); });
        for (const Outcome& value : m_axes.back().values) {
            m_row.push_back(static_cast<double>(value.damage));
        }
    }

    Distribution results() {
        visit(0, 1);
        return m_tally.distribution();
    }

private:
    void visit(std::size_t depth, double probability) {
        const Axis& axis = m_axes[depth];
        if (depth + 1 < m_axes.size()) {
            for (const Outcome& value : axis.values) {
                m_inputs[axis.input] = static_cast<double>(value.damage);
                visit(depth + 1, probability * value.probability);
            }
            return;
        }
        const std::vector<double> row = m_formula.evaluate(m_inputs, axis.input, m_row);
        for (std::size_t i = 0; i < row.size(); ++i) {
            m_tally.add(settled(truncated(row[i])), probability * axis.values[i].probability);
        }
    }

    const Formula& m_formula;
    std::vector<double> m_inputs;
    std::vector<Axis> m_axes;
    std::vector<double> m_row;
    Tally m_tally;
};

} // namespace

void Enumerator::roll(const Label& label, RollRange range) {
    if (m_going.empty()) {
        return;
    }
    restartFrom(uniform(narrowed(range, m_roll)));
    step(label, [](Whole value) { return value; });
}

void Enumerator::rollIfBelow(const Label& /*label*/, Whole least, RollRange range) {
    const auto tooSmall = [&](const Outcome& outcome) { return outcome.damage < least; };
    for (HitKind& kind : m_going) {
        double share = 0;
        for (const Outcome& outcome : kind.part) {
            share += tooSmall(outcome) ? outcome.probability : 0;
        }
        if (std::erase_if(kind.part, tooSmall) == 0) {
            continue;
        }
        for (const Outcome& rolled : uniform(narrowed(range, m_roll))) {
            kind.part.push_back({rolled.damage, rolled.probability * share});
        }
        normalize(kind.part);
    }
}

void Enumerator::miss(const Label& label, Whole percent) {
    const double probability = probabilityOf(percent);
    if (probability == 0 || m_going.empty()) {
        return;
    }
    double share = 0;
    for (const HitKind& kind : m_going) {
        share += totalProbability(kind.part);
    }
    m_ended.push_back({{std::string(label.id)}, {{0, share * probability}}});
    scale(m_going, 1 - probability);
}

void Enumerator::formula(const Label& /*label*/, const Formula& formula, std::vector<double> inputs,
                         const std::vector<RolledVariable<Enumerator>>& rolled) {
    std::vector<Axis> axes;
    axes.reserve(rolled.size());
    for (const RolledVariable<Enumerator>& variable : rolled) {
        axes.push_back({variable.input, variable.flow.going()});
    }
    for (const RollRange range : formula.rolls(inputs)) {
        axes.push_back({inputs.size(), uniform(narrowed(range, m_roll))});
        inputs.push_back(0);
    }

    if (axes.empty()) {
        restartFrom({{settled(truncated(formula.evaluate(inputs))), 1}});
    } else {
        restartFrom(Combinations(formula, std::move(inputs), std::move(axes)).results());
    }
}

Hit Enumerator::finish() && {
    Hit hit{.kinds = std::move(m_going), .sideEffects = std::move(m_sideEffects)};
    std::ranges::move(m_ended, std::back_inserter(hit.kinds));
    for (HitKind& kind : hit.kinds) {
        normalize(kind.part);
        hit.damage = merged(hit.damage, kind.part);
    }
    return hit;
}

void Enumerator::restartFrom(const Distribution& values) {
    for (HitKind& kind : m_going) {
        const double share = totalProbability(kind.part);
        kind.part = values;
        for (Outcome& outcome : kind.part) {
            outcome.probability *= share;
        }
    }
}

Enumerator Enumerator::splitOff(const Label& label, Whole percent) {
    const double probability = probabilityOf(percent);
    Enumerator lucky(m_roll);
    lucky.m_going = m_going;
    for (HitKind& kind : lucky.m_going) {
        kind.chances.emplace_back(label.id);
    }
    scale(lucky.m_going, probability);
    scale(m_going, 1 - probability);
    return lucky;
}

void Enumerator::join(Enumerator other) {
    std::ranges::move(other.m_going, std::back_inserter(m_going));
    std::ranges::move(other.m_ended, std::back_inserter(m_ended));
    std::ranges::move(other.m_sideEffects, std::back_inserter(m_sideEffects));
}

void Enumerator::noteSideEffect(const Label& label, Whole percent, const Mixture& amounts) {
    if (amounts.probability() > 0) {
        m_sideEffects.push_back({std::string(label.id),
                                 std::min(1.0, amounts.probability()) * probabilityOf(percent),
                                 amounts.summary()});
    }
}

Distribution Enumerator::going() const {
    Distribution all;
    for (HitKind kind : m_going) {
        normalize(kind.part);
        all = merged(all, kind.part);
    }
    return all;
}

} // namespace yunque
