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
        State state{.range = node.range};
        if (node.op == Op::Input) {
            state.range = box[node.input];
            state.varies = true;
        } else if (node.op != Op::Constant) {
            const State& a = m_states[node.operands[0]];
            const State& b = m_states[node.operands[1]];
            const State& c = m_states[node.operands[2]];
            state.deciding = decidingOperand(node.op, a.range, b.range);
            if (state.deciding == noOperand) {
                state.range = rangeOf(node.op, a.range, b.range, c.range);
                state.varies = a.varies || b.varies || c.varies;
            } else {
                const State& same = m_states[node.operands[state.deciding]];
                state.range = same.range;
                state.varies = same.varies;
            }
        }
        state.varies = state.varies && !state.range.isPoint();
        m_finite = state.range.isFinite();
        if (!m_finite) {
            return anyNumber;
        }
        m_states[index] = state;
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

void Relaxation::blame(double weight, std::span<double> inputs) {
    if (!m_finite) {
        for (const TapeNode& node : m_tape->nodes) {
            if (node.op == Op::Input) {
                inputs[node.input] += weight;
            }
        }
        return;
    }

    m_states.back().blame = weight;
    for (std::size_t index = m_states.size(); index-- > 0;) {
        const TapeNode& node = m_tape->nodes[index];
        const State& state = m_states[index];
        if (state.blame == 0 || !state.varies) {
            continue;
        }
        if (node.op == Op::Input) {
            inputs[node.input] += state.blame;
        } else if (state.deciding != noOperand) {
            m_states[node.operands[state.deciding]].blame += state.blame;
        } else {
            const std::array widths = widthsFrom(node);
            const double share = state.blame / (widths[0] + widths[1] + widths[2] + leastBlame);
            for (std::size_t i = 0; i < widths.size(); ++i) {
                m_states[node.operands[i]].blame += std::max(leastBlame, share * widths[i]);
            }
        }
    }
}

} // namespace yunque
