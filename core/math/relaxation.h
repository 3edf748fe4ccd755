// What a tape can come to over a box of its inputs: a range, a plane that lies above it, and the
// inputs that make it differ. One object serves for any number of tapes and boxes, on one thread.
#pragma once

#include "core/math/tape.h"

#include <span>

namespace yunque {

/// `constant + slopes · inputs` is at least the result, or its logarithm, all over the box.
struct LinearBound {
    bool logarithmic = false;
    double constant = 0;
    std::vector<double> slopes;
};

class Relaxation {
public:
    /// The other calls are about the last tape and box given here. `anyNumber` if there is no
    /// bound, as when a divisor may be 0.
    Interval enclose(const Tape& tape, std::span<const Interval> box);

    /// Shares out `weight` among the inputs by how much of the range's width each one causes. An
    /// input that gains nothing makes no difference to the result anywhere in the box.
    void blame(double weight, std::span<double> inputs);

    /// Once for each box, and only if the range is finite. The plane is tightest near `anchor`.
    void fitBound(std::span<const double> anchor, LinearBound& plane);

private:
    struct State {
        Interval range;
        bool varies = false; ///< with the inputs, and not just by an unknown constant
        std::size_t deciding = noOperand;
        double blame = 0;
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
