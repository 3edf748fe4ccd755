// The number that Bounder gives to a step, with the functions of whole.h. It holds the result as
// slope · before + rest + error, so that `a - percentOf(a, r)` is seen to be one product.
#pragma once

#include "core/games/flows/open_roll.h"

namespace yunque {

class Stepped {
public:
    Stepped(const Expr& value) : m_rest(OpenRoll::of(value)) {}
    Stepped(Whole value) : Stepped(Expr(value)) {}

    /// The damage so far, which is never below 0. It must outlive the result.
    static Stepped from(const OpenRoll& before);

    /// Held to 0 or more, as after every step.
    OpenRoll settled() const;

    /// If the step is taken only with this probability.
    OpenRoll settledWith(const Expr& probability, const OpenRoll& before) const;

    bool onlyScales() const { return m_rest.isZero(); }

    friend Stepped operator+(const Stepped& a, const Stepped& b) { return a.plus(b, false); }
    friend Stepped operator-(const Stepped& a, const Stepped& b) { return a.plus(b, true); }
    friend Stepped operator*(const Stepped& a, const Expr& b) { return a.times(b); }
    friend Stepped operator*(const Expr& a, const Stepped& b) { return b.times(a); }
    friend Stepped quotient(const Stepped& x, Whole divisor) { return x.over(divisor); }
    friend Stepped least(Whole limit, const Stepped& x) { return x.heldTo(limit); }

    friend Stepped percentOf(const Stepped& x, const Expr& percent) {
        return x.times(percent).over(100);
    }
    friend Stepped timesSingle(const Stepped& x, const Expr& factor) {
        return x.times(factor).truncated(1, 2e-7);
    }
    friend Stepped timesReal(const Stepped& x, double factor) {
        return x.times(factor).truncated(1, 1e-15);
    }

private:
    OpenRoll asRoll() const;
    Stepped plus(const Stepped& other, bool negated) const;
    Stepped times(const Expr& factor) const;
    Stepped over(Whole divisor) const;
    Stepped heldTo(Whole limit) const;

    /// After a rounding of relative size `precision`, at most `fraction` goes, towards zero.
    Stepped truncated(double fraction, double precision) const;

    const OpenRoll* m_before = nullptr;
    Expr m_slope;
    OpenRoll m_rest;
    Interval m_error; ///< it always holds 0
};

} // namespace yunque
