// Fits a plane by walking the tape backwards, and replacing each node by a bound in its operands.
// Logarithms are kept for as long as possible, since they pass through a product with no loss.
#include "core/math/log_sum.h"
#include "core/math/relaxation.h"

namespace yunque {
namespace {

/// A range that all but touches 0 would give slopes so steep that rounding outweighs the margin.
bool takesLogarithm(Interval range) {
    return range.low > 0 && range.low > 1e-5 * range.high;
}

} // namespace

class BoundFitter {
public:
    using State = Relaxation::State;

    BoundFitter(Relaxation& relaxation, LinearBound& plane)
        : m_nodes(relaxation.m_tape->nodes), m_states(relaxation.m_states), m_plane(plane) {}

    void fit(std::span<const double> anchor) {
        for (std::size_t index = 0; index < m_nodes.size(); ++index) {
            State& state = m_states[index];
            state.anchor = state.varies ? state.range.clamp(valueAt(m_nodes[index], state, anchor))
                                        : state.range.middle();
        }

        State& result = m_states.back();
        m_plane.logarithmic = takesLogarithm(result.range);
        m_plane.constant = 0;
        m_plane.slopes.assign(anchor.size(), 0);
        (m_plane.logarithmic ? result.logarithmic : result.linear) = 1;
        for (std::size_t index = m_nodes.size(); index-- > 0;) {
            replace(m_nodes[index], m_states[index]);
        }
    }

private:
    State& operand(const TapeNode& node, std::size_t which) {
        return m_states[node.operands[which]];
    }

    double valueAt(const TapeNode& node, const State& state, std::span<const double> anchor) {
        if (node.op == Op::Input) {
            return anchor[node.input];
        }
        if (state.deciding != noOperand) {
            return operand(node, state.deciding).anchor;
        }
        const auto at = [&](std::size_t which) {
            return Interval{operand(node, which).anchor, operand(node, which).anchor};
        };
        return rangeOf(node.op, at(0), at(1), at(2)).middle();
    }

    void replace(const TapeNode& node, State& state) {
        if (state.linear == 0 && state.logarithmic == 0) {
            return;
        }
        if (!state.varies || node.op == Op::Positive) {
            addMost(state.linear, state.range);
            if (state.logarithmic != 0) {
                const double end = state.logarithmic > 0 ? state.range.high : state.range.low;
                m_plane.constant += state.logarithmic * std::log(end);
            }
        } else if (state.deciding != noOperand) {
            operand(node, state.deciding).linear += state.linear;
            operand(node, state.deciding).logarithmic += state.logarithmic;
        } else {
            if (state.logarithmic != 0 && !passLogarithm(node, state.logarithmic)) {
                straighten(state);
            }
            if (state.linear != 0) {
                passLinear(node, state.linear);
            }
        }
    }

    void addMost(double factor, Interval range) {
        m_plane.constant += factor * (factor > 0 ? range.high : range.low);
    }

    /// ln is concave: below its tangents and above its chord.
    void straighten(State& state) {
        const bool above = state.logarithmic > 0;
        const double through = above ? state.anchor : state.range.low;
        const double slope = above ? 1 / through : logChordSlope(state.range);
        state.linear += state.logarithmic * slope;
        m_plane.constant += state.logarithmic * (std::log(through) - slope * through);
    }

    /// Only a node that is above 0 throughout may be given a logarithm.
    bool passLogarithm(const TapeNode& node, double factor) {
        State& a = operand(node, 0);
        State& b = operand(node, 1);
        const auto isProduct = [&](std::size_t which) {
            const State& state = operand(node, which);
            return m_nodes[node.operands[which]].curved && state.varies &&
                   takesLogarithm(state.range);
        };
        switch (node.op) {
        case Op::Multiply:
        case Op::Divide:
            if (!takesLogarithm(a.range) || !takesLogarithm(b.range)) {
                return false;
            }
            a.logarithmic += factor;
            b.logarithmic += node.op == Op::Multiply ? factor : -factor;
            return true;
        case Op::Add:
            if (isProduct(1) && (!isProduct(0) || b.anchor > a.anchor)) {
                passSum(factor, b, a, 1);
                return true;
            }
            [[fallthrough]];
        case Op::Subtract:
            if (!isProduct(0)) {
                return false;
            }
            passSum(factor, a, b, node.op == Op::Add ? 1 : -1);
            return true;
        case Op::Floor:
        case Op::Trunc: {
            if (!isProduct(0) || a.range.low <= 2) {
                return false;
            }
            State dropped{.range = {0, 1}};
            passSum(factor, a, dropped, -1);
            return true;
        }
        case Op::Geometric: {
            State& c = operand(node, 2);
            if (!takesLogarithm(b.range) || !takesLogarithm(c.range)) {
                return false;
            }
            b.logarithmic += factor * a.range.low;
            c.logarithmic += factor * (1 - a.range.low);
            return true;
        }
        case Op::Between: {
            State& end = factor > 0 ? b : a;
            end.logarithmic += takesLogarithm(end.range) ? factor : 0;
            return takesLogarithm(end.range);
        }
        default:
            return false;
        }
    }

    void passSum(double factor, State& x, State& y, double sign) {
        Interval added = hull(sign * y.range.low, sign * y.range.high);
        if (!y.varies) {
            added = factor > 0 ? Interval{added.high, added.high} : Interval{added.low, added.low};
        }
        const LogSumBound plane = fitLogSum(x.range, added, x.anchor, sign * y.anchor, factor > 0);
        x.logarithmic += factor * plane.perLogX;
        y.linear += factor * plane.perY * sign;
        m_plane.constant += factor * plane.constant;
    }

    void passLinear(const TapeNode& node, double factor) {
        State& a = operand(node, 0);
        State& b = operand(node, 1);
        switch (node.op) {
        case Op::Input:
            m_plane.slopes[node.input] += factor;
            break;
        case Op::Add:
        case Op::Subtract:
            a.linear += factor;
            b.linear += node.op == Op::Add ? factor : -factor;
            break;
        case Op::Multiply:
            passProduct(factor, a, b);
            break;
        case Op::Divide:
            passQuotient(factor, a, b);
            break;
        case Op::Min:
            a.linear += factor;
            passExcess(-factor, a, b);
            break;
        case Op::Max:
            b.linear += factor;
            passExcess(factor, a, b);
            break;
        case Op::Mix:
            operand(node, 2).linear += factor;
            passProduct(factor, a, b);
            passProduct(-factor, a, operand(node, 2));
            break;
        case Op::Geometric:
            passGeometric(factor, a.range.low, b, operand(node, 2));
            break;
        case Op::Between:
            (factor > 0 ? b : a).linear += factor;
            break;
        default: // Floor and Trunc
            a.linear += factor;
            addMost(factor, {-1, node.op == Op::Trunc && a.range.low < 0 ? 1.0 : 0.0});
        }
    }

    /// A geometric mean is below each of its tangent planes, and never below 0.
    static void passGeometric(double factor, double share, State& a, State& b) {
        if (factor > 0) {
            const double ratio = (a.range.middle() + 1e-30) / (b.range.middle() + 1e-30);
            a.linear += factor * share * std::pow(ratio, share - 1);
            b.linear += factor * (1 - share) * std::pow(ratio, share);
        }
    }

    /// a·b differs from its tangent plane at the middle by (a − middle)·(b − middle).
    void passProduct(double factor, State& a, State& b) {
        a.linear += factor * b.range.middle();
        b.linear += factor * a.range.middle();
        m_plane.constant += std::abs(factor) * a.range.width() * b.range.width() / 4 -
                            factor * a.range.middle() * b.range.middle();
    }

    /// With p the product of b's ends, 1/b + b/p is extreme at those ends and at √p.
    void passQuotient(double factor, State& a, State& b) {
        State inverse{.range = Interval{1, 1} / b.range};
        passProduct(factor, a, inverse);

        const double ends = b.range.low * b.range.high;
        b.linear -= inverse.linear / ends;
        addMost(inverse.linear, hull(inverse.range.low + inverse.range.high,
                                     std::copysign(2 / std::sqrt(ends), b.range.low)));
    }

    /// max(0, a − b) is below its chord, and above both 0 and a − b.
    void passExcess(double factor, State& a, State& b) {
        const Interval excess = a.range - b.range;
        double slope = a.anchor > b.anchor ? 1 : 0;
        if (factor > 0) {
            slope = excess.high / excess.width();
            m_plane.constant -= factor * slope * excess.low;
        }
        a.linear += factor * slope;
        b.linear -= factor * slope;
    }

    const std::vector<TapeNode>& m_nodes;
    std::vector<State>& m_states;
    LinearBound& m_plane;
};

void Relaxation::fitBound(std::span<const double> anchor, LinearBound& plane) {
    BoundFitter(*this, plane).fit(anchor);
}

} // namespace yunque
