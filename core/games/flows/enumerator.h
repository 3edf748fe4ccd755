// The flow (see flow.h) that follows every roll and chance at once.
#pragma once

#include "core/games/flows/flow.h"

#include <vector>

namespace yunque {

class Enumerator {
public:
    enum class Detail { DamageAlone, WithSideEffects };

    explicit Enumerator(Roll roll, Detail detail = Detail::WithSideEffects)
        : m_roll(roll), m_detail(detail) {}

    /// From now on, a roll is taken in groups of `step` values, each by its middle one.
    void rollInSteps(Whole step) { m_step = step; }

    /// A new flow, for a formula's variable.
    Enumerator beside() const { return Enumerator(m_roll); }

    void roll(const Label& label, RollRange range);
    void rollIfBelow(const Label& label, Whole least, RollRange range);
    void miss(const Label& label, Whole percent);

    template <class Change>
    void step(const Label& label, const Change& change) {
        if (label.idle) {
            return;
        }
        for (HitKind& kind : m_going) {
            for (Outcome& outcome : kind.part) {
                outcome.damage = settled(change(outcome.damage));
            }
        }
    }

    template <class Change>
    void chance(const Label& label, auto percent, const Change& change) {
        if (percent > 0) {
            Enumerator lucky = splitOff(label, probabilityOf(percent));
            lucky.step(label, change);
            join(std::move(lucky));
        }
    }

    template <class Rest>
    void fork(const Label& label, Whole percent, const Rest& rest) {
        Enumerator lucky = splitOff(label, probabilityOf(percent));
        rest(lucky, true);
        rest(*this, false);
        join(std::move(lucky));
    }

    template <class Amount, class Rest = NoMoreSteps>
    void sideEffect(const Label& label, auto percent, const Amount& amount, const Rest& rest = {}) {
        if (m_detail == Detail::WithSideEffects && percent > 0 && amount(largestDamage) > 0) {
            Enumerator aside(m_roll);
            aside.m_going = m_going;
            aside.step(label, amount);
            rest(aside);
            noteSideEffect(label, probabilityOf(percent), aside);
        }
    }

    template <class MakeWorking>
    void note(const Label& /*label*/, double /*value*/, const MakeWorking& /*working*/) {}

    void formula(const Label& label, const Formula& formula, std::vector<double> inputs,
                 const std::vector<RolledVariable<Enumerator>>& rolled);

    // These three need no sorting or merging, which is most of the work of `finish`.
    double mean() const;
    Summary summary() const;

    /// For each hit, whether it comes with that effect or not.
    double sideEffectMean(std::string_view id) const;

    Hit finish() &&;

private:
    /// Every hit still going takes these values, in these proportions.
    void restartFrom(const Distribution& values);

    Enumerator splitOff(const Label& label, double probability);
    void join(Enumerator other);
    void noteSideEffect(const Label& label, double probability, const Enumerator& aside);
    Distribution going() const;

    Roll m_roll;
    Detail m_detail;
    Whole m_step = 1;
    std::vector<HitKind> m_going{HitKind{.part = {Outcome{0, 1}}}};
    std::vector<HitKind> m_ended;
    std::vector<SideEffect> m_sideEffects;
};

} // namespace yunque
