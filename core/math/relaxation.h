// What a tape can come to over a box of its inputs: a range, a plane that lies above it, and the
// inputs that make it differ. One object serves for any number of tapes and boxes, on one thread.
#pragma once

#include "core/math/tape.h"

#include <cstddef>
#include <span>

namespace yunque {

/// `constant + slopes · inputs` is at least the result, or its logarithm, all over the box.
struct LinearBound {
    bool logarithmic = false;
    double constant = 0;
    std::vector<double> slopes;
};

/// What one input is to blame for.
struct Blame {
    double width = 0; ///< its share of the range's width: 0 only if it makes no difference at all
    double gap = 0;   ///< about how far its own range lifts the plane, as a share of the result
};

class Relaxation {
public:
    /// The other calls are about the last tape and box given here. `anyNumber` if there is no
    /// bound, as when a divisor may be 0.
    Interval enclose(const Tape& tape, std::span<const Interval> box);

    /// Once for each box, and only if the range is finite. The plane is tightest near `anchor`.
    void fitBound(std::span<const double> anchor, LinearBound& plane);

    /// Adds to each input its blame, times `weight`. Once for each box, and after any plane.
    void blame(double weight, std::span<Blame> inputs);

private:
    struct State {
        Interval range;
        bool varies = false; ///< with the inputs, and not just by an unknown constant
        std::size_t deciding = noOperand;
        Blame blame;
        double anchor = 0;

        // While a plane is fitted, the result is at most the plane's constant plus the sum over
        // all nodes of `linear · value + logarithmic · ln(value)`.
        double linear = 0;
        double logarithmic = 0;
    };

    friend class BoundFitter;

    std::array<double, 3> widthsFrom(const TapeNode& node) const;

    const Tape* m_tape = nullptr;
    bool m_finite = false;
    std::vector<State> m_states;
};

} // namespace yunque
