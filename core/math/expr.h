// A number that is not known yet. Arithmetic on it writes a Tape, leaving out whatever the ranges
// of the inputs already decide.
#pragma once

#include "core/math/tape.h"
#include "core/math/whole.h"

#include <cstddef>
#include <type_traits>

namespace yunque {

class Expr {
public:
    Expr() = default;

    template <class Number>
        requires std::is_arithmetic_v<Number>
    Expr(Number value) : m_range{static_cast<double>(value), static_cast<double>(value)} {}

    /// Some number of the range, such as what a rounding takes off.
    explicit Expr(Interval range) : m_range(range) {}

    /// The tape must outlive every Expr made from this one.
    static Expr input(Tape& tape, std::size_t input, Interval range);

    Interval range() const { return m_range; }

    /// Just what this number needs, with it as the last node. Inputs are numbered anew by their
    /// place in `inputs`, which gains those that it lacks.
    Tape compile(std::vector<std::size_t>& inputs) const;

    friend Expr operator+(const Expr& a, const Expr& b) { return of(Op::Add, a, b, 0); }
    friend Expr operator-(const Expr& a, const Expr& b) { return of(Op::Subtract, a, b, 0); }
    friend Expr operator*(const Expr& a, const Expr& b) { return of(Op::Multiply, a, b, 0); }
    friend Expr operator/(const Expr& a, const Expr& b) { return of(Op::Divide, a, b, 0); }
    friend Expr min(const Expr& a, const Expr& b) { return of(Op::Min, a, b, 0); }
    friend Expr max(const Expr& a, const Expr& b) { return of(Op::Max, a, b, 0); }
    friend Expr floor(const Expr& a) { return of(Op::Floor, a, 0, 0); }
    friend Expr trunc(const Expr& a) { return of(Op::Trunc, a, 0, 0); }
    friend Expr isPositive(const Expr& a) { return of(Op::Positive, a, 0, 0); }

    friend Expr clamp(const Expr& a, const Expr& low, const Expr& high) {
        return min(max(a, low), high);
    }
    friend Expr mix(const Expr& share, const Expr& a, const Expr& b) {
        return of(Op::Mix, share, a, b);
    }
    friend Expr geometricMix(double share, const Expr& a, const Expr& b) {
        return of(Op::Geometric, share, a, b);
    }
    friend Expr between(const Expr& low, const Expr& high, const Expr& reads) {
        return of(Op::Between, low, high, reads);
    }

    /// `usual` must hold everywhere, and `special` wherever `test` is at most 0.
    friend Expr unless(const Expr& test, const Expr& usual, const Expr& special) {
        return of(Op::Unless, test, usual, special);
    }

    // As in whole.h.
    friend Expr whole(const Expr& total) { return total; }
    friend Expr real(const Expr& x) { return x; }
    friend bool isZero(const Expr& x) { return x.m_range.is(0); }
    friend Expr quotient(const Expr& x, const Expr& divisor) { return trunc(x / divisor); }
    friend Expr least(const Expr& limit, const Expr& x) { return min(limit, x); }
    friend Expr greatest(const Expr& limit, const Expr& x) { return max(limit, x); }
    friend Expr percentOf(const Expr& x, const Expr& percent) {
        return percent.m_range.is(100) ? x : quotient(x * percent, 100);
    }
    friend Expr ifPositive(const Expr& x, const Expr& then, const Expr& otherwise) {
        return mix(isPositive(x), then, otherwise);
    }

private:
    static Expr of(Op op, const Expr& a, const Expr& b, const Expr& c);

    TapeIndex nodeOn(Tape& tape) const;

    Tape* m_tape = nullptr; ///< null if no input goes into it
    TapeIndex m_node = 0;
    Interval m_range;
};

} // namespace yunque
