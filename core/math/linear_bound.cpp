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

double squared(double x) {
    return x * x;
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
        const double perUnit = m_plane.logarithmic ? 1 : 1 / (result.range.magnitude() + 1e-30);
        for (std::size_t index = m_nodes.size(); index-- > 0;) {
            m_gap = 0;
            replace(m_nodes[index], m_states[index]);
            m_states[index].blame.gap = m_gap * perUnit;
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
            m_gap = std::abs(state.linear) * state.range.width() / 2;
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
        m_gap += above ? 0 : -state.logarithmic * squared(slope * state.range.width()) / 8;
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
            // From above, a sum of two like terms is bounded better without logarithms.
            if (a.varies && b.varies && takesLogarithm(a.range) && takesLogarithm(b.range) &&
                (isProduct(0) || isProduct(1))) {
                return factor < 0 && passSumOfLogs(factor, a, b);
            }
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

    /// ln(a + b) is convex in ln a and ln b, and so above its tangent, however wide the box.
    bool passSumOfLogs(double factor, State& a, State& b) {
        const double ratio = b.anchor / a.anchor;
        const double share = ratio / (1 + ratio);
        a.logarithmic += factor * (1 - share);
        b.logarithmic += factor * share;
        m_plane.constant += factor * (std::log1p(ratio) - share * std::log(ratio));
        return true;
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
        const double ofY = plane.perY * added.width();
        m_gap += std::abs(factor) * ofY *
                 (x.range.width() / x.range.middle() / 4 + (factor < 0 ? ofY / 8 : 0));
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

    /// a·b differs from its tangent plane at (p, q) by (a − p)·(b − q). That point slides along a
    /// diagonal of the box, towards the corner that is nearer the anchor.
    void passProduct(double factor, State& a, State& b) {
        const double sign = factor > 0 ? 1 : -1;
        const auto offCentre = [](const State& x) {
            return (x.anchor - x.range.middle()) / x.range.width();
        };
        const double slide = a.varies && b.varies
                                 ? std::clamp(1.5 * (offCentre(a) - sign * offCentre(b)), -0.5, 0.5)
                                 : 0;
        const double p = a.range.middle() + slide * a.range.width();
        const double q = b.range.middle() - sign * slide * b.range.width();
        const double area = std::abs(factor) * a.range.width() * b.range.width();
        a.linear += factor * q;
        b.linear += factor * p;
        m_plane.constant += area * (0.25 - slide * slide) - factor * p * q;
        m_gap += area / 4;
    }

    /// Above 0, 1/b is above its tangents. With p the product of b's ends, 1/b + b/p is extreme at
    /// those ends and at √p.
    void passQuotient(double factor, State& a, State& b) {
        State inverse{.range = Interval{1, 1} / b.range};
        passProduct(factor, a, inverse);

        if (inverse.linear < 0 && b.range.low > 0) {
            b.linear -= inverse.linear / squared(b.anchor);
            m_plane.constant += 2 * inverse.linear / b.anchor;
            return;
        }
        const double ends = b.range.low * b.range.high;
        m_gap += std::abs(inverse.linear) * inverse.range.width() * b.range.width() /
                 (4 * b.range.magnitude());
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
            m_gap -= factor * slope * excess.low;
        }
        a.linear += factor * slope;
        b.linear -= factor * slope;
    }

    const std::vector<TapeNode>& m_nodes;
    std::vector<State>& m_states;
    LinearBound& m_plane;
    double m_gap = 0; ///< about how much replacing the node at hand has lifted the plane
};

void Relaxation::fitBound(std::span<const double> anchor, LinearBound& plane) {
    BoundFitter(*this, plane).fit(anchor);
}

} // namespace yunque
