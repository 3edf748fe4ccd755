#include "core/games/flows/tracer.h"

#include "core/model/find.h"

namespace yunque {

void Tracer::roll(const Label& label, RollRange range) {
    advance(label, rolled(range)).idle = false;
}

void Tracer::rollIfBelow(const Label& label, Whole least, RollRange range) {
    const bool below = m_value < least;
    advance(label, below ? rolled(range) : Worked(m_value)).idle = !below;
}

void Tracer::miss(const Label& label, Whole percent) {
    Step& step = record(label, Step::Role::Miss, {}, static_cast<double>(m_value));
    step.chance = probabilityOf(percent);
    step.idle = percent <= 0;
}

void Tracer::formula(const Label& label, const Formula& formula, std::vector<double> inputs,
                     const std::vector<RolledVariable<Tracer>>& rolled) {
    for (const RolledVariable<Tracer>& variable : rolled) {
        inputs[variable.input] = static_cast<double>(variable.flow.m_value);
    }
    for (const RollRange range : formula.rolls(inputs)) {
        const Worked roll = this->rolled(range);
        inputs.push_back(static_cast<double>(roll.value));
        record({"formula_roll", label.basis}, Step::Role::Input, roll.working, inputs.back());
    }
    Step& step = advance(label, {truncated(formula.evaluate(inputs)), formula.working(inputs)});
    step.legend = formula.legend();
    step.idle = false;
}

bool Tracer::comesUp(const Label& label) const {
    return contains(m_path->chances, label.id);
}

Worked Tracer::rolled(RollRange range) const {
    const Roll roll = m_path->roll == Roll::All ? Roll::Mid : m_path->roll;
    return {narrowed(range, roll).low,
            {"# … #", {static_cast<double>(range.low), static_cast<double>(range.high)}}};
}

Step& Tracer::record(const Label& label, Step::Role role, const Working& working, double result) {
    return m_steps->emplace_back(Step{
        .id = std::string(label.id),
        .role = role,
        .basis = label.basis,
        .reads = {label.reads.begin(), label.reads.end()},
        .working = working,
        .before = m_value,
        .result = result,
    });
}

Step& Tracer::advance(const Label& label, const Worked& result) {
    const Whole value = settled(result.value);
    Step& step = record(label, Step::Role::Damage, result.working, static_cast<double>(value));
    step.idle = value == m_value;
    m_value = value;
    return step;
}

void Tracer::recordChance(const Label& label, double probability, const Worked& result) {
    Step& step = advance(label, result);
    step.role = Step::Role::Chance;
    step.chance = probability;
    step.cameUp = comesUp(label);
    if (step.idle) {
        step.working = {};
    }
    step.idle = !step.cameUp && probability == 0;
}

void Tracer::recordSideEffect(const Label& label, double probability, const Worked& first,
                              Whole last) {
    // The steps that follow the first show as what they add or take off in all.
    const Whole change = last - settled(first.value);
    const Worked all = change == 0 ? first : change > 0 ? first + change : first - -change;
    Step& step = record(label, Step::Role::SideEffect, all.working, static_cast<double>(last));
    step.chance = probability;
    step.idle = last == 0 || probability == 0;
}

} // namespace yunque
