#include "core/math/formula_row.h"

namespace yunque {
namespace {

constexpr std::size_t rowBlock = 4;

/// A block is read before it is written, which lets compilers use vector instructions at -O2.
template <class ValueAt>
void fillRow(double* row, std::size_t length, const ValueAt& valueAt) {
    for (std::size_t i = 0; i < length; i += rowBlock) {
        const double first = valueAt(i);
        const double second = valueAt(i + 1);
        const double third = valueAt(i + 2);
        const double fourth = valueAt(i + 3);
        row[i] = first;
        row[i + 1] = second;
        row[i + 2] = third;
        row[i + 3] = fourth;
    }
}

} // namespace

FormulaRow::FormulaRow(const Formula& formula, std::size_t varied, std::span<const double> values)
    : m_program(formula.program()), m_varied(varied), m_count(values.size()),
      m_length((m_count / rowBlock + 1) * rowBlock) {
    const auto reads = std::ranges::count_if(m_program, [&](const Formula::Instruction& one) {
        return one.operation == Formula::Operation::Input && one.input == varied;
    });
    m_rows.resize(m_length * (1 + static_cast<std::size_t>(reads)));
    std::ranges::copy(values, m_rows.begin());
    m_stack.reserve(m_program.size());
}

template <class Function>
void FormulaRow::combine(Operand& left, const Operand& right, const Function& function) const {
    const Operand x = left;
    const Operand y = right;
    if (x.many == nullptr && y.many == nullptr) {
        left.single = function(x.single, y.single);
        return;
    }
    double* const room = x.many == nullptr ? y.room : x.room;
    if (y.many == nullptr) {
        fillRow(room, m_length, [=](std::size_t i) { return function(x.many[i], y.single); });
    } else if (x.many == nullptr) {
        fillRow(room, m_length, [=](std::size_t i) { return function(x.single, y.many[i]); });
    } else {
        fillRow(room, m_length, [=](std::size_t i) { return function(x.many[i], y.many[i]); });
    }
    left = {0, room, room};
}

std::span<const double> FormulaRow::evaluate(std::span<const double> inputs) {
    using Operation = Formula::Operation;
    double* room = m_rows.data();
    m_stack.clear();
    for (const auto& [operation, number, input] : m_program) {
        if (operation == Operation::Number) {
            m_stack.push_back({number});
        } else if (operation == Operation::Input && input != m_varied) {
            m_stack.push_back({inputs[input]});
        } else if (operation == Operation::Input) {
            room += m_length;
            m_stack.push_back({0, m_rows.data(), room});
        } else if (operation == Operation::Floor) {
            combine(m_stack.back(), {}, [](double x, double /*none*/) { return std::floor(x); });
        } else {
            withOperation(operation, [&](const auto& function) {
                combine(m_stack[m_stack.size() - 2], m_stack.back(), function);
            });
            m_stack.pop_back();
        }
    }
    if (m_stack.back().many == nullptr) {
        std::ranges::fill(m_rows, m_stack.back().single);
        return {m_rows.data(), m_count};
    }
    return {m_stack.back().many, m_count};
}

} // namespace yunque
