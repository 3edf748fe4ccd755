#include "core/games/flows/stepped.h"

namespace yunque {
namespace {

bool isMultiple(const Expr& x, Whole divisor) {
    return x.range().isPoint() && std::fmod(x.range().low, static_cast<double>(divisor)) == 0;
}

} // namespace

Stepped Stepped::from(const OpenRoll& before) {
    Stepped result(0);
    result.m_before = &before;
    result.m_slope = 1;
    return result;
}

OpenRoll Stepped::asRoll() const {
    if (m_before == nullptr) {
        return blurred(m_rest, m_error);
    }
    OpenRoll sum = *m_before * m_slope + m_rest;
    if (m_before->shape == OpenRoll::Shape::Even && m_slope.range().is(1) && m_rest.isFixed()) {
        sum.shape = OpenRoll::Shape::Even;
    }
    return blurred(sum, m_error);
}

OpenRoll Stepped::settled() const {
    if (!onlyScales() || m_before == nullptr) {
        return raisedTo(asRoll(), 0);
    }
    if (m_slope.range().is(1) && m_error.is(0)) {
        return *m_before;
    }
    // A slope below 0 takes every roll to 0, and any other takes none below it.
    const OpenRoll scaled = blurred(*m_before * max(0, m_slope), m_error);
    return {max(0, scaled.low), max(0, scaled.mean), scaled.high, scaled.shape};
}

OpenRoll Stepped::settledWith(const Expr& probability, const OpenRoll& before) const {
    OpenRoll result = mixed(probability, settled(), before);
    if (m_slope.range().low >= 0 && m_rest.low.range().low >= 0 && m_error.is(0) &&
        !result.isFixed()) {
        result.mean = before.mean * (1 + probability * (m_slope - 1)) + probability * m_rest.mean;
    }
    return result;
}

Stepped Stepped::plus(const Stepped& other, bool negated) const {
    Stepped sum(0);
    sum.m_before = m_before != nullptr ? m_before : other.m_before;
    sum.m_slope = negated ? m_slope - other.m_slope : m_slope + other.m_slope;
    sum.m_rest = negated ? m_rest - other.m_rest : m_rest + other.m_rest;
    sum.m_error = negated ? m_error - other.m_error : m_error + other.m_error;
    return sum;
}

Stepped Stepped::times(const Expr& factor) const {
    Stepped product = *this;
    product.m_slope = m_slope * factor;
    product.m_rest = m_rest * factor;
    product.m_error = m_error.is(0) ? m_error : m_error * factor.range();
    return product;
}

Stepped Stepped::over(Whole divisor) const {
    const bool plain = m_rest.isFixed() && m_error.is(0);
    if (plain && m_slope.range().is(0)) {
        return quotient(m_rest.mean, divisor);
    }
    const auto by = static_cast<double>(divisor);
    Stepped result = times(1 / by);
    result.m_slope = m_slope / by;
    if (plain && isMultiple(m_slope, divisor) && isMultiple(m_rest.mean, divisor)) {
        result.m_rest = OpenRoll::of(m_rest.mean / by);
        return result;
    }
    return result.truncated((by - 1) / by, 1e-15);
}

Stepped Stepped::heldTo(Whole limit) const {
    Stepped result(0);
    result.m_rest = loweredTo(asRoll(), limit);
    return result;
}

Stepped Stepped::truncated(double fraction, double precision) const {
    const OpenRoll all = asRoll();
    const Interval range = hull(all.low.range(), all.high.range());
    const double slip = precision * std::min(range.magnitude(), static_cast<double>(largestDamage));

    Stepped result = *this;
    result.m_error = m_error + Interval{(range.high > 0 ? -fraction : 0) - slip,
                                        (range.low < 0 ? fraction : 0) + slip};
    return result;
}

} // namespace yunque
