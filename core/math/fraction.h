// Exact fractions of any size, for a game that rounds only once.
#pragma once

#include "core/math/worked.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace yunque {

/// It is never reduced: over the few operations of one hit, that would cost more than it saves.
class Fraction {
public:
    /// `bottom` must be above 0.
    Fraction(Whole top = 0, Whole bottom = 1) : m_top(top), m_bottom(bottom) {}

    /// The decimal that was written, if it had 15 digits or fewer: 1.1 is 11/10.
    static Fraction decimal(double value);

    Fraction operator+(const Fraction& other) const;
    Fraction operator-(const Fraction& other) const;
    Fraction operator*(const Fraction& other) const;
    bool operator<(const Fraction& other) const;

    // A result far past largestDamage comes back as ten times that.
    Whole roundedDown() const;
    Whole roundedUp() const;
    Whole roundedHalfUp() const;

    /// To nine decimals, for showing.
    double approximate() const;

private:
    using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                  boost::multiprecision::et_off>;

    static Fraction of(Integer top, Integer bottom);

    Integer m_top;
    Integer m_bottom;
};

inline double shownAs(const Fraction& number) {
    return number.approximate();
}

/// A formula written over either type gives its result or its working.
using WorkedFraction = WorkedAs<Fraction>;

/// `divisor` must be above 0.
Fraction over(const Fraction& x, Whole divisor);
WorkedFraction over(const WorkedFraction& x, Whole divisor);

} // namespace yunque
