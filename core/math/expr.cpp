#include "core/math/expr.h"

#include <map>
#include <tuple>

namespace yunque {
namespace {

TapeIndex push(Tape& tape, const TapeNode& node) {
    tape.nodes.push_back(node);
    return static_cast<TapeIndex>(tape.nodes.size() - 1);
}

/// Gives equal nodes one place. Two that only lie in the same range may differ, and stay apart.
class SharedNodes {
public:
    TapeIndex placeOf(const TapeNode& node, Tape& tape) {
        if (node.op == Op::Between || (node.op == Op::Constant && !node.range.isPoint())) {
            return push(tape, node);
        }
        if ((node.op == Op::Min || node.op == Op::Max) && node.operands[0] == node.operands[1]) {
            return node.operands[0];
        }
        const auto [place, isNew] =
            m_places.try_emplace({node.op, node.operands, node.input, node.range.low});
        if (isNew) {
            place->second = push(tape, node);
        }
        return place->second;
    }

private:
    std::map<std::tuple<Op, std::array<TapeIndex, 3>, std::size_t, double>, TapeIndex> m_places;
};

} // namespace

Expr Expr::input(Tape& tape, std::size_t input, Interval range) {
    Expr result(range);
    if (!range.isPoint()) {
        result.m_tape = &tape;
        result.m_node = push(tape, {.op = Op::Input, .input = input, .range = range});
    }
    return result;
}

Expr Expr::of(Op op, const Expr& a, const Expr& b, const Expr& c) {
    const std::array operands{&a, &b, &c};
    Expr result(anyNumber);
    if (a.m_range.isFinite() && b.m_range.isFinite() && c.m_range.isFinite()) {
        // A smaller box may yet pass the test.
        const bool open = op == Op::Unless && a.m_range.low <= 0 && a.m_range.high > 0;
        const std::size_t deciding = decidingOperand(op, a.m_range, b.m_range);
        if (deciding != noOperand && !open) {
            return *operands.at(deciding);
        }
        result.m_range =
            open ? hull(b.m_range, c.m_range) : rangeOf(op, a.m_range, b.m_range, c.m_range);
    }

    const auto taped =
        std::ranges::find_if(operands, [](const Expr* one) { return one->m_tape != nullptr; });
    if (taped == operands.end() || result.m_range.isPoint()) {
        return result;
    }

    Tape& tape = *(*taped)->m_tape;
    TapeNode node{.op = op,
                  .curved = (op == Op::Multiply && a.m_tape == b.m_tape) ||
                            (op == Op::Divide && b.m_tape != nullptr),
                  .operands = {a.nodeOn(tape), b.nodeOn(tape), c.nodeOn(tape)},
                  .range = result.m_range};
    for (const TapeIndex operand : node.operands) {
        node.curved = node.curved || tape.nodes[operand].curved;
    }
    result.m_tape = &tape;
    result.m_node = push(tape, node);
    return result;
}

TapeIndex Expr::nodeOn(Tape& tape) const {
    return m_tape != nullptr || m_range.is(0) ? m_node : push(tape, {.range = m_range});
}

Tape Expr::compile(std::vector<std::size_t>& inputs) const {
    Tape compiled;
    if (m_tape == nullptr) {
        push(compiled, {.range = m_range});
        return compiled;
    }

    std::vector<bool> needed(m_tape->nodes.size());
    needed[m_node] = true;
    for (TapeIndex index = m_node; index > 0; --index) {
        for (const TapeIndex operand : m_tape->nodes[index].operands) {
            needed[operand] = needed[operand] || needed[index];
        }
    }

    SharedNodes shared;
    std::vector<TapeIndex> moved(needed.size());
    for (TapeIndex index = 1; index <= m_node; ++index) {
        if (!needed[index]) {
            continue;
        }
        TapeNode node = m_tape->nodes[index];
        for (TapeIndex& operand : node.operands) {
            operand = moved[operand];
        }
        if (node.op == Op::Input) {
            const auto place =
                static_cast<std::size_t>(std::ranges::find(inputs, node.input) - inputs.begin());
            if (place == inputs.size()) {
                inputs.push_back(node.input);
            }
            node.input = place;
        }
        moved[index] = shared.placeOf(node, compiled);
    }
    if (moved[m_node] + 1 < compiled.nodes.size()) {
        push(compiled, {.op = Op::Add, .operands = {moved[m_node], 0, 0}, .range = m_range});
    }
    return compiled;
}

} // namespace yunque
