// The flow (see flow.h) that follows one path, and writes down each step with its numbers.
#pragma once

#include "core/games/flows/flow.h"

#include <vector>

namespace yunque {

class Tracer {
public:
    /// Appends to `steps`; both arguments must outlive it.
    Tracer(const Path& path, std::vector<Step>& steps) : m_path(&path), m_steps(&steps) {}

    /// A new flow, for a formula's variable. Its steps go to the same list.
    Tracer beside() const { return {*m_path, *m_steps}; }

    void roll(const Label& label, RollRange range);
    void rollIfBelow(const Label& label, Whole least, RollRange range);
    void miss(const Label& label, Whole percent);

    template <class Change>
    void step(const Label& label, const Change& change) {
        advance(label, change(Worked(m_value)));
    }

    template <class Change>
    void chance(const Label& label, auto percent, const Change& change) {
        recordChance(label, probabilityOf(percent),
                     comesUp(label) ? change(Worked(m_value)) : Worked(m_value));
    }

    template <class Rest>
    void fork(const Label& label, Whole percent, const Rest& rest) {
        recordChance(label, probabilityOf(percent), Worked(m_value));
        rest(*this, comesUp(label));
    }

    template <class Amount, class Rest = NoMoreSteps>
    void sideEffect(const Label& label, auto percent, const Amount& amount, const Rest& rest = {}) {
        const Worked first = amount(Worked(m_value));
        std::vector<Step> unlisted;
        Tracer aside(*m_path, unlisted);
        aside.m_value = settled(first.value);
        rest(aside);
        recordSideEffect(label, probabilityOf(percent), first, aside.m_value);
    }

    template <class MakeWorking>
    void note(const Label& label, double value, const MakeWorking& working) {
        record(label, Step::Role::Input, working(), value);
    }

    void formula(const Label& label, const Formula& formula, std::vector<double> inputs,
                 const std::vector<RolledVariable<Tracer>>& rolled);

private:
    bool comesUp(const Label& label) const;
    Worked rolled(RollRange range) const;

    Step& record(const Label& label, Step::Role role, const Working& working, double result);
    Step& advance(const Label& label, const Worked& result);
    void recordChance(const Label& label, double probability, const Worked& result);
    void recordSideEffect(const Label& label, double probability, const Worked& first, Whole last);

    const Path* m_path;
    std::vector<Step>* m_steps;
    Whole m_value = 0;
};

} // namespace yunque
