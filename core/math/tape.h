// A calculation written down as a list of operations, to be bounded later over boxes of its inputs.
#pragma once

#include "core/math/interval.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace yunque {

enum class Op : std::uint8_t {
    Constant, ///< some number of its range
    Input,
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Floor,
    Trunc,
    Positive,  ///< 1 if a > 0, else 0
    Mix,       ///< a·b + (1 − a)·c, for a from 0 to 1
    Geometric, ///< b^a · c^(1 − a), for a constant a from 0 to 1, and b and c of 0 or more
    Between,   ///< some number from a to b, which also depends on whatever c does
    Unless,    ///< b; but where a ≤ 0 all over the box, c says the same more tightly
};

using TapeIndex = std::uint32_t;

struct TapeNode {
    Op op = Op::Constant;
    bool curved = false;                 ///< a product of unknowns goes into it
    std::array<TapeIndex, 3> operands{}; ///< unused ones are node 0
    std::size_t input = 0;
    Interval range; ///< over the widest box
};

/// Operands come before their results. Node 0 is the constant 0.
struct Tape {
    std::vector<TapeNode> nodes{TapeNode{}};
};

inline Interval rangeOf(Op op, Interval a, Interval b, Interval c) {
    switch (op) {
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Min:
        return {std::min(a.low, b.low), std::min(a.high, b.high)};
    case Op::Max:
        return {std::max(a.low, b.low), std::max(a.high, b.high)};
    case Op::Floor:
        return {std::floor(a.low), std::floor(a.high)};
    case Op::Trunc:
        return {std::trunc(a.low), std::trunc(a.high)};
    case Op::Positive:
        return {a.low > 0 ? 1.0 : 0.0, a.high > 0 ? 1.0 : 0.0};
    case Op::Mix: {
        const auto at = [&](double p) {
            return hull(std::lerp(c.low, b.low, p), std::lerp(c.high, b.high, p));
        };
        return hull(at(a.low), at(a.high));
    }
    case Op::Geometric: {
        const auto at = [&](double x, double y) {
            return std::pow(std::max(0.0, x), a.low) * std::pow(std::max(0.0, y), 1 - a.low);
        };
        return hull(at(b.low, c.low), at(b.high, c.high));
    }
    case Op::Between:
        return hull(a.low, b.high);
    case Op::Unless:
        return a.high <= 0 ? c : b;
    default:
        return a;
    }
}

inline constexpr std::size_t noOperand = 3;

/// Which operand the result simply is, all over these ranges; or `noOperand`.
inline std::size_t decidingOperand(Op op, Interval a, Interval b) {
    switch (op) {
    case Op::Add:
        return b.is(0) ? 0 : a.is(0) ? 1 : noOperand;
    case Op::Subtract:
        return b.is(0) ? 0 : noOperand;
    case Op::Multiply:
        return b.is(1) ? 0 : a.is(1) ? 1 : noOperand;
    case Op::Divide:
        return b.is(1) ? 0 : noOperand;
    case Op::Min:
        return a.high <= b.low ? 0 : b.high <= a.low ? 1 : noOperand;
    case Op::Max:
        return a.low >= b.high ? 0 : b.low >= a.high ? 1 : noOperand;
    case Op::Mix:
        return a.is(1) ? 1 : a.is(0) ? 2 : noOperand;
    case Op::Unless:
        return a.high <= 0 ? 2 : 1;
    default:
        return noOperand;
    }
}

} // namespace yunque
