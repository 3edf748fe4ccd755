#include "core/math/relaxation.h"

namespace yunque {
namespace {

/// Keeps whatever varies from being blamed for nothing at all.
constexpr double leastBlame = 1e-30;

} // namespace

Interval Relaxation::enclose(const Tape& tape, std::span<const Interval> box) {
    m_tape = &tape;
    m_states.resize(tape.nodes.size());
    for (std::size_t index = 0; index < m_states.size(); ++index) {
        const TapeNode& node = tape.nodes[index];
        const State& a = m_states[node.operands[0]];
        const State& b = m_states[node.operands[1]];
        const State& c = m_states[node.operands[2]];
        State& state = m_states[index];
        state.deciding = noOperand;
        state.blame = {};
        state.linear = state.logarithmic = 0;

        // Most nodes are of the first few kinds, which need no more than this.
        bool varies = a.varies || b.varies;
        Interval range;
        if (node.op == Op::Constant || node.op == Op::Input) {
            varies = node.op == Op::Input;
            range = varies ? box[node.input] : node.range;
        } else if (node.op == Op::Add) {
            range = a.range + b.range;
        } else if (node.op == Op::Multiply) {
            range = a.range * b.range;
        } else if (state.deciding = decidingOperand(node.op, a.range, b.range);
                   state.deciding == noOperand) {
            range = rangeOf(node.op, a.range, b.range, c.range);
            varies = varies || c.varies;
        } else {
            range = m_states[node.operands[state.deciding]].range;
            varies = m_states[node.operands[state.deciding]].varies;
        }
        state.range = range;
        state.varies = varies && !range.isPoint();
        m_finite = range.isFinite();
        if (!m_finite) {
            return anyNumber;
        }
    }
    return m_states.back().range;
}

std::array<double, 3> Relaxation::widthsFrom(const TapeNode& node) const {
    const Interval a = m_states[node.operands[0]].range;
    const Interval b = m_states[node.operands[1]].range;
    const Interval c = m_states[node.operands[2]].range;
    switch (node.op) {
    case Op::Multiply:
    case Op::Divide:
        return {a.width() * (std::abs(b.low) + std::abs(b.high)),
                b.width() * (std::abs(a.low) + std::abs(a.high)), 0};
    case Op::Geometric:
        return {0, a.low * b.width() * c.middle(), (1 - a.low) * c.width() * b.middle()};
    case Op::Mix:
        return {a.width() * (b - c).magnitude(), b.width() * a.middle(),
                c.width() * (1 - a.middle())};
    default:
        return {a.width(), b.width(), c.width()};
    }
}

void Relaxation::blame(double weight, std::span<Blame> inputs) {
    if (!m_finite) {
        for (const TapeNode& node : m_tape->nodes) {
            if (node.op == Op::Input) {
                inputs[node.input].width += weight;
            }
        }
        return;
    }

    m_states.back().blame.width = 1;
    for (std::size_t index = m_states.size(); index-- > 0;) {
        const TapeNode& node = m_tape->nodes[index];
        const State& state = m_states[index];
        const auto pass = [&](Blame& to, double share) {
            to.width += std::max(leastBlame, share * state.blame.width);
            to.gap += share * state.blame.gap;
        };
        if (state.blame.width == 0 || !state.varies) {
            continue;
        }
        if (node.op == Op::Input) {
            pass(inputs[node.input], weight);
        } else if (state.deciding != noOperand) {
            pass(m_states[node.operands[state.deciding]].blame, 1);
        } else {
            const std::array widths = widthsFrom(node);
            const double share = 1 / (widths[0] + widths[1] + widths[2] + leastBlame);
            for (std::size_t i = 0; i < widths.size(); ++i) {
                pass(m_states[node.operands[i]].blame, share * widths[i]);
            }
        }
    }
}

} // namespace yunque
