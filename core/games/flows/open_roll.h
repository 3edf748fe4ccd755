// What is known of a rolled amount while gear is open: its mean, and ends that no roll passes.
#pragma once

#include "core/math/expr.h"
#include "core/math/formula.h"
#include "core/model/plan.h"

namespace yunque {

struct OpenRoll {
    enum class Shape {
        Fixed, ///< it is not rolled
        Even,  ///< every whole number from end to end is as likely
        Other,
    };

    Expr low;
    Expr mean;
    Expr high;
    Shape shape = Shape::Other;

    static OpenRoll of(const Expr& value) { return {value, value, value, Shape::Fixed}; }
    static OpenRoll rolled(const Expr& low, const Expr& high, Roll roll);

    bool isFixed() const { return shape == Shape::Fixed; }
    bool isZero() const { return isFixed() && mean.range().is(0); }
};

OpenRoll operator+(const OpenRoll& a, const OpenRoll& b);
OpenRoll operator-(const OpenRoll& a, const OpenRoll& b);
OpenRoll operator*(const OpenRoll& a, const Expr& factor);

/// With some amount of `error` added to each roll.
OpenRoll blurred(const OpenRoll& a, Interval error);

/// With each roll that is below `level` raised to it.
OpenRoll raisedTo(const OpenRoll& a, const Expr& level);

/// Encloses the mean of that, whatever the ends are.
Expr meanRaisedTo(const OpenRoll& a, const Expr& level);

/// With each roll that is above `level` lowered to it.
OpenRoll loweredTo(const OpenRoll& a, const Expr& level);

OpenRoll mixed(const Expr& share, const OpenRoll& a, const OpenRoll& b);

/// No direction is taken to be monotone, so these hold for any formula.
OpenRoll evaluate(const Formula::Program& program, std::span<const OpenRoll> inputs);
Expr evaluate(const Formula::Program& program, std::span<const Expr> inputs);

} // namespace yunque
