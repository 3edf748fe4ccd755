// The games' integer arithmetic. Every division drops the fraction, towards zero.
// worked.h has the same functions for a number that shows its working.
#pragma once

#include <algorithm>
#include <cstdint>

namespace yunque {

using Whole = std::int64_t;

/// No step may yield more. With the limits on stats, this keeps every product inside 64 bits.
inline constexpr Whole largestDamage = 1'000'000'000'000;

/// For a total of a whole stat; plans with fractions in those are refused.
inline Whole whole(double total) {
    return static_cast<Whole>(total);
}

inline double real(Whole x) {
    return static_cast<double>(x);
}

constexpr Whole valueOf(Whole x) {
    return x;
}

constexpr bool isZero(Whole x) {
    return x == 0;
}

constexpr Whole percentOf(Whole x, Whole percent) {
    return x * percent / 100;
}

constexpr Whole quotient(Whole x, Whole divisor) {
    return x / divisor;
}

constexpr Whole least(Whole limit, Whole x) {
    return std::min(limit, x);
}

constexpr Whole greatest(Whole limit, Whole x) {
    return std::max(limit, x);
}

constexpr Whole ifPositive(Whole x, Whole then, Whole otherwise) {
    return x > 0 ? then : otherwise;
}

/// The product rounded to IEEE single, as a C++ game server computes it, then truncated.
inline Whole timesSingle(Whole x, float factor) {
    const float product = static_cast<float>(x) * factor;
    return static_cast<Whole>(product);
}

inline Whole timesReal(Whole x, double factor) {
    return static_cast<Whole>(static_cast<double>(x) * factor);
}

} // namespace yunque
