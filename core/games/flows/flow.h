// A game writes its hit once, as a function template over a "flow":
//
//   flow.roll(label, range)                   starts from a uniform roll
//   flow.step(label, change)                  `change` is a generic lambda over whole.h
//   flow.rollIfBelow(label, least, range)     replaces a value that is too small by a roll
//   flow.miss(label, percent)                 may end the hit with nothing
//   flow.chance(label, percent, change)       may apply `change`
//   flow.fork(label, percent, rest)           runs rest(flow, cameUp) for each way it can go
//   flow.sideEffect(label, percent, amount)   notes an amount beside the hit; an optional
//                                             rest(flow) takes that amount through more steps
//   flow.note(label, value, working)          shows a figure that later steps read
//   flow.formula(label, formula, values, rolled)   starts from a formula over other flows
//
// Enumerator follows every roll and chance and gives the distribution; Tracer follows one path
// and gives the steps; Bounder encloses the mean while gear is open. So they cannot drift apart.
// No step yields less than 0.
#pragma once

#include "core/games/matchup.h"
#include "core/math/formula.h"

#include <algorithm>
#include <span>
#include <string_view>

namespace yunque {

/// Only ever a call's argument: it does not own what it names.
struct Label {
    std::string_view id;
    Basis basis = Basis::Guide;
    std::span<const StatRef> reads;
    bool idle = false; ///< its step is known to change nothing, so a flow may skip it
};

/// For a side effect whose amount is final.
struct NoMoreSteps {
    void operator()(const auto& /*flow*/) const {}
};

/// A stat as a step applies it. It serves as that step's label.
template <class Number>
struct AppliedAs {
    std::string_view id;
    StatRef ref;
    Number value = 0;

    Label label(Basis basis = Basis::Guide) const { return {id, basis, {&ref, 1}}; }

    /// For a step that changes nothing while the stat is 0.
    Label unlessZero(Basis basis = Basis::Guide) const {
        return {id, basis, {&ref, 1}, isZero(value)};
    }
};

using Applied = AppliedAs<Whole>;

/// A formula's variable whose values are the result of another flow.
template <class Flow>
struct RolledVariable {
    std::size_t input = 0;
    Flow flow;
};

inline double probabilityOf(auto percent) {
    return std::clamp(static_cast<double>(percent), 0.0, 100.0) / 100;
}

/// What is left of a range once `roll` has fixed it. Refuses one that is upside down, or too wide
/// to enumerate.
RollRange narrowed(RollRange range, Roll roll);

void checkRollCount(double count, double limit);

inline Whole settled(Whole result) {
    if (result > largestDamage) {
        refuseHugeDamage();
    }
    return std::max<Whole>(result, 0);
}

} // namespace yunque
