// A closed range of doubles. Rounding never reverses an order, so the result of an operation holds
// whatever that same operation gives, in doubles, on members of its operands.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace yunque {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Interval {
    double low = 0;
    double high = 0;

    bool isPoint() const { return low == high; }
    bool is(double value) const { return low == value && high == value; }
    bool isFinite() const { return low > -1e100 && high < 1e100; }
    double width() const { return high - low; }
    double middle() const { return (low + high) / 2; }
    double magnitude() const { return std::max(-low, high); }
    double clamp(double value) const { return std::max(low, std::min(value, high)); }
};

inline constexpr Interval anyNumber{-infinity, infinity};

inline Interval hull(double a, double b) {
    return {std::min(a, b), std::max(a, b)};
}

inline Interval hull(Interval a, Interval b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

/// Its low end is above its high one if they have nothing in common.
inline Interval overlap(Interval a, Interval b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

inline Interval operator+(Interval a, Interval b) {
    return {a.low + b.low, a.high + b.high};
}

inline Interval operator-(Interval a, Interval b) {
    return {a.low - b.high, a.high - b.low};
}

inline Interval operator*(Interval a, Interval b) {
    return hull(hull(a.low * b.low, a.low * b.high), hull(a.high * b.low, a.high * b.high));
}

inline Interval operator/(Interval a, Interval b) {
    if (b.low <= 0 && b.high >= 0) {
        return anyNumber;
    }
    return hull(hull(a.low / b.low, a.low / b.high), hull(a.high / b.low, a.high / b.high));
}

} // namespace yunque
