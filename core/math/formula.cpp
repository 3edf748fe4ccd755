#include "core/math/formula.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace yunque {
namespace {

using Operation = Formula::Operation;

/// One number, or one for each value of the varied input.
struct Column {
    double single = 0;
    std::vector<double> many;
};

template <class Function>
void combineWith(Column& left, Column& right, const Function& function) {
    if (left.many.empty() && right.many.empty()) {
        left.single = function(left.single, right.single);
    } else if (right.many.empty()) {
        std::ranges::transform(left.many, left.many.begin(),
                               [&, y = right.single](double x) { return function(x, y); });
    } else if (left.many.empty()) {
        left.many = std::move(right.many);
        std::ranges::transform(left.many, left.many.begin(),
                               [&, x = left.single](double y) { return function(x, y); });
    } else {
        std::ranges::transform(left.many, right.many, left.many.begin(), function);
    }
}

void combine(Column& left, Operation operation, Column& right) {
    switch (operation) {
    case Operation::Add:
        return combineWith(left, right, std::plus());
    case Operation::Subtract:
        return combineWith(left, right, std::minus());
    case Operation::Multiply:
        return combineWith(left, right, std::multiplies());
    case Operation::Divide:
        return combineWith(left, right, std::divides());
    case Operation::Min:
        return combineWith(left, right, [](double x, double y) { return std::min(x, y); });
    default:
        return combineWith(left, right, [](double x, double y) { return std::max(x, y); });
    }
}

void roundDown(Column& column) {
    column.single = std::floor(column.single);
    for (double& value : column.many) {
        value = std::floor(value);
    }
}

void combine(Working& left, Operation operation, Working& right) {
    if (operation == Operation::Min || operation == Operation::Max) {
        left = Working::call(operation == Operation::Min ? "min" : "max", {left, right});
        return;
    }
    constexpr std::string_view signs = "+-*/";
    const auto index =
        static_cast<std::size_t>(operation) - static_cast<std::size_t>(Operation::Add);
    left = Working::joined(left, signs[index], right);
}

void roundDown(Working& working) {
    working.pattern = "⌊" + working.pattern + "⌋";
    working.binding = Working::Binding::Atom;
}

/// Runs a program over whatever `leaf` makes of its numbers and inputs.
template <class Leaf>
auto run(const Formula::Program& program, const Leaf& leaf) {
    std::vector<decltype(leaf(program.front()))> stack;
    stack.reserve(8);
    for (const Formula::Instruction& instruction : program) {
        if (instruction.operation == Operation::Number ||
            instruction.operation == Operation::Input) {
            stack.push_back(leaf(instruction));
        } else if (instruction.operation == Operation::Floor) {
            roundDown(stack.back());
        } else {
            combine(stack[stack.size() - 2], instruction.operation, stack.back());
            stack.pop_back();
        }
    }
    return std::move(stack.back());
}

double valueOf(const Formula::Instruction& leaf, std::span<const double> inputs) {
    return leaf.operation == Operation::Number ? leaf.number : inputs[leaf.input];
}

double runOnce(const Formula::Program& program, std::span<const double> inputs) {
    const auto leaf = [&](const Formula::Instruction& one) { return Column{valueOf(one, inputs)}; };
    return run(program, leaf).single;
}

bool isInput(const Formula::Instruction& instruction, std::size_t input) {
    return instruction.operation == Operation::Input && instruction.input == input;
}

} // namespace

bool Formula::uses(std::size_t input) const {
    const auto reads = [&](const Program& program) {
        return std::ranges::any_of(program,
                                   [&](const Instruction& one) { return isInput(one, input); });
    };
    return reads(m_program) || std::ranges::any_of(m_rolls, [&](const RollEnds& ends) {
               return reads(ends.low) || reads(ends.high);
           });
}

std::vector<RollRange> Formula::rolls(std::span<const double> variables) const {
    std::vector<RollRange> ranges;
    ranges.reserve(m_rolls.size());
    for (const RollEnds& ends : m_rolls) {
        ranges.push_back(
            {truncated(runOnce(ends.low, variables)), truncated(runOnce(ends.high, variables))});
    }
    return ranges;
}

double Formula::evaluate(std::span<const double> inputs) const {
    return runOnce(m_program, inputs);
}

std::vector<double> Formula::evaluate(std::span<const double> inputs, std::size_t varied,
                                      std::span<const double> values) const {
    Column result = run(m_program, [&](const Instruction& leaf) {
        if (isInput(leaf, varied)) {
            return Column{.many = {values.begin(), values.end()}};
        }
        return Column{valueOf(leaf, inputs)};
    });
    result.many.resize(values.size(), result.single);
    return std::move(result.many);
}

Working Formula::legend() const {
    return run(m_program, [&](const Instruction& leaf) {
        if (leaf.operation == Operation::Number) {
            return Working::of(leaf.number);
        }
        return Working{'{' + (leaf.input < m_names.size() ? m_names[leaf.input] : "roll") + '}'};
    });
}

Working Formula::working(std::span<const double> inputs) const {
    return run(m_program,
               [&](const Instruction& leaf) { return Working::of(valueOf(leaf, inputs)); });
}

} // namespace yunque
