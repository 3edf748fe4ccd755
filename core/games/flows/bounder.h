// The flow (see flow.h) that encloses a hit's mean while one side's gear is open.
#pragma once

#include "core/games/flows/flow.h"
#include "core/games/flows/stepped.h"
#include "core/model/find.h"

namespace yunque {

struct OpenRange {
    Expr low;
    Expr high;
};

/// As probabilityOf.
Expr openProbability(const Expr& percent);

class Bounder {
public:
    explicit Bounder(Roll roll) : m_roll(roll) {}

    /// A new flow, for a formula's variable.
    Bounder beside() const { return Bounder(m_roll); }

    void roll(const Label& label, const OpenRange& range);
    void rollIfBelow(const Label& label, Whole least, RollRange range);

    /// Not inside a fork.
    void miss(const Label& label, const Expr& percent);

    template <class Change>
    void step(const Label& label, const Change& change) {
        if (label.idle) {
            return;
        }
        // Ways are kept apart for as long as a step may take only some of them to 0.
        if (change(Stepped::from(m_last)).onlyScales()) {
            merge();
        }
        for (Way& way : m_ways) {
            way.damage = change(Stepped::from(way.damage)).settled();
        }
        m_last = change(Stepped::from(m_last)).settled();
    }

    template <class Change>
    void chance(const Label& /*label*/, const Expr& percent, const Change& change) {
        merge();
        m_last = change(Stepped::from(m_last)).settledWith(openProbability(percent), m_last);
    }

    template <class Rest>
    void fork(const Label& /*label*/, const Expr& percent, const Rest& rest) {
        Bounder lucky = *this;
        rest(lucky, true);
        rest(*this, false);
        m_ways.push_back({openProbability(percent), lucky.merged()});
    }

    /// Not inside a fork.
    template <class Amount, class Rest = NoMoreSteps>
    void sideEffect(const Label& label, const Expr& percent, const Amount& amount,
                    const Rest& rest = {}) {
        Bounder aside(m_roll);
        aside.m_last = merged();
        aside.step(label, amount);
        rest(aside);
        m_sideEffects[std::string(label.id)] =
            aside.mean() * (m_landing * openProbability(percent));
    }

    template <class MakeWorking>
    void note(const Label& /*label*/, double /*value*/, const MakeWorking& /*working*/) {}

    void formula(const Label& label, const Formula& formula, const std::vector<Expr>& inputs,
                 const std::vector<RolledVariable<Bounder>>& rolled);

    Expr mean() const { return merged().mean * m_landing; }

    /// For each hit, whether it comes with that effect or not.
    Expr sideEffectMean(const std::string& id) const { return valueOr(m_sideEffects, id); }

private:
    /// It is taken with `probability`, in the place of all the ways before it and of `m_last`.
    struct Way {
        Expr probability;
        OpenRoll damage;
    };

    OpenRoll merged() const;
    void merge() { restartFrom(merged()); }
    void restartFrom(const OpenRoll& damage);

    Roll m_roll;
    std::vector<Way> m_ways;
    OpenRoll m_last = OpenRoll::of(0);
    Expr m_landing = 1;
    std::map<std::string, Expr> m_sideEffects;
};

} // namespace yunque
