#include "core/games/flows/open_roll.h"

namespace yunque {
namespace {

using Operation = Formula::Operation;
using Shape = OpenRoll::Shape;

Expr apply(Operation operation, const Expr& a, const Expr& b) {
    switch (operation) {
    case Operation::Add:
        return a + b;
    case Operation::Subtract:
        return a - b;
    case Operation::Multiply:
        return a * b;
    case Operation::Divide:
        return a / b;
    case Operation::Min:
        return min(a, b);
    default:
        return max(a, b);
    }
}

/// Each operation is monotone in either operand, so its extremes are at the corners. All that is
/// known of the mean is that it lies between them.
OpenRoll byCorners(Operation operation, const OpenRoll& a, const OpenRoll& b) {
    const std::array corners{apply(operation, a.low, b.low), apply(operation, a.low, b.high),
                             apply(operation, a.high, b.low), apply(operation, a.high, b.high)};
    const Expr low = min(min(corners[0], corners[1]), min(corners[2], corners[3]));
    const Expr high = max(max(corners[0], corners[1]), max(corners[2], corners[3]));
    return {low, between(low, high, a.mean + b.mean), high};
}

OpenRoll inverseOf(const OpenRoll& a) {
    if (a.isFixed()) {
        return OpenRoll::of(1 / a.mean);
    }
    // This has no bound exactly where some roll may be 0.
    const Expr guard = 0 / between(a.low, a.high, 0);
    return byCorners(Operation::Divide, OpenRoll::of(1 + guard), a);
}

/// A factor does not move a mean of 0, but it moves the rolls around it, and so how they round.
OpenRoll scaled(const OpenRoll& a, const Expr& factor) {
    OpenRoll product = a * factor;
    if (a.low.range().low < 0 && a.mean.range().low <= 0) {
        product.mean = between(product.mean - 1e-9, product.mean + 1e-9, factor);
    }
    return product;
}

OpenRoll apply(Operation operation, const OpenRoll& a, const OpenRoll& b) {
    if (a.isFixed() && b.isFixed()) {
        return OpenRoll::of(apply(operation, a.mean, b.mean));
    }
    const OpenRoll& rolled = a.isFixed() ? b : a;
    const OpenRoll& other = a.isFixed() ? a : b;
    switch (operation) {
    case Operation::Add:
        return a + b;
    case Operation::Subtract:
        return a - b;
    case Operation::Multiply:
        return other.isFixed() ? scaled(rolled, other.mean) : byCorners(operation, a, b);
    case Operation::Divide:
        return apply(Operation::Multiply, a, inverseOf(b));
    case Operation::Min:
        return other.isFixed() ? loweredTo(rolled, other.mean) : byCorners(operation, a, b);
    default:
        return other.isFixed() ? raisedTo(rolled, other.mean) : byCorners(operation, a, b);
    }
}

} // namespace

OpenRoll OpenRoll::rolled(const Expr& low, const Expr& high, Roll roll) {
    switch (roll) {
    case Roll::Min:
        return of(low);
    case Roll::Mid:
        return of(floor((low + high) / 2));
    case Roll::Max:
        return of(high);
    default:
        return {low, (low + high) / 2, high, Shape::Even};
    }
}

OpenRoll operator+(const OpenRoll& a, const OpenRoll& b) {
    if (a.isFixed() && b.isFixed()) {
        return OpenRoll::of(a.mean + b.mean);
    }
    return {a.low + b.low, a.mean + b.mean, a.high + b.high};
}

OpenRoll operator-(const OpenRoll& a, const OpenRoll& b) {
    if (a.isFixed() && b.isFixed()) {
        return OpenRoll::of(a.mean - b.mean);
    }
    return {a.low - b.high, a.mean - b.mean, a.high - b.low};
}

OpenRoll operator*(const OpenRoll& a, const Expr& factor) {
    if (a.isFixed() || factor.range().is(0)) {
        return OpenRoll::of(a.mean * factor);
    }
    const Expr fromLow = a.low * factor;
    const Expr fromHigh = a.high * factor;
    if (factor.range().low >= 0) {
        return {fromLow, a.mean * factor, fromHigh};
    }
    return {min(fromLow, fromHigh), a.mean * factor, max(fromLow, fromHigh)};
}

OpenRoll blurred(const OpenRoll& a, Interval error) {
    return error.is(0) ? a : OpenRoll{a.low + error.low, a.mean + Expr(error), a.high + error.high};
}

/// Raising never lowers a roll, and adds no more to any than it does to the lowest.
Expr meanRaisedTo(const OpenRoll& a, const Expr& level) {
    return between(max(level, a.mean), a.mean + max(0, level - a.low), 0);
}

OpenRoll raisedTo(const OpenRoll& a, const Expr& level) {
    if (a.low.range().low >= level.range().high) {
        return a;
    }
    if (a.isFixed()) {
        return OpenRoll::of(max(level, a.mean));
    }

    OpenRoll raised{.low = max(level, a.low), .high = max(level, a.high)};
    if (a.shape == Shape::Even && level.range().is(0)) {
        const Expr share = clamp((a.high + 1) / max(1, a.high - a.low + 1), 0, 1);
        raised.mean = unless(0 - a.low, share * (raised.low + raised.high) / 2, a.mean);
    } else {
        raised.mean = unless(a.high - level, meanRaisedTo(a, level), level);
    }
    return raised;
}

OpenRoll loweredTo(const OpenRoll& a, const Expr& level) {
    const OpenRoll zero = OpenRoll::of(0);
    return zero - raisedTo(zero - a, 0 - level);
}

OpenRoll mixed(const Expr& share, const OpenRoll& a, const OpenRoll& b) {
    if (share.range().is(0) || share.range().is(1)) {
        return share.range().is(1) ? a : b;
    }
    const Expr mean = share.range().isPoint() ? share * a.mean + (1 - share) * b.mean
                                              : mix(share, a.mean, b.mean);
    return {min(a.low, b.low), mean, max(a.high, b.high)};
}

OpenRoll evaluate(const Formula::Program& program, std::span<const OpenRoll> inputs) {
    std::vector<OpenRoll> stack;
    stack.reserve(program.size());
    for (const auto& [operation, number, input] : program) {
        if (operation == Operation::Number) {
            stack.push_back(OpenRoll::of(number));
        } else if (operation == Operation::Input) {
            stack.push_back(inputs[input]);
        } else if (operation == Operation::Floor) {
            const OpenRoll top = stack.back();
            stack.back() = top.isFixed() ? OpenRoll::of(floor(top.mean)) : blurred(top, {-1, 0});
        } else {
            stack[stack.size() - 2] = apply(operation, stack[stack.size() - 2], stack.back());
            stack.pop_back();
        }
    }
    return stack.back();
}

Expr evaluate(const Formula::Program& program, std::span<const Expr> inputs) {
    std::vector<OpenRoll> fixed(inputs.size());
    std::ranges::transform(inputs, fixed.begin(), OpenRoll::of);
    return evaluate(program, fixed).mean;
}

} // namespace yunque
