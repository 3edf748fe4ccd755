#include "core/math/formula.h"

#include "core/math/formula_row.h"

#include <algorithm>
#include <cmath>

namespace yunque {
namespace {

using Operation = Formula::Operation;

void combine(double& left, Operation operation, double& right) {
    withOperation(operation, [&](const auto& function) { left = function(left, right); });
}

void roundDown(double& value) {
    value = std::floor(value);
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
    return run(program, [&](const Formula::Instruction& leaf) { return valueOf(leaf, inputs); });
}

int operandsOf(Operation operation) {
    const bool leaf = operation == Operation::Number || operation == Operation::Input;
    return leaf ? 0 : operation == Operation::Floor ? 1 : 2;
}

bool isInput(const Formula::Instruction& instruction, std::size_t input) {
    return instruction.operation == Operation::Input && instruction.input == input;
}

} // namespace

void refuseHugeDamage() {
    throw Refusal({"damage_too_large"});
}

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
    FormulaRow row(*this, varied, values);
    const std::span<const double> results = row.evaluate(inputs);
    return {results.begin(), results.end()};
}

std::optional<Formula::Split> Formula::splitAt(std::size_t roll) const {
    const auto place =
        std::ranges::find_if(m_program, [&](const Instruction& one) { return isInput(one, roll); });
    if (roll < m_names.size() || m_program.end() - place < 2 ||
        place[1].operation != Operation::Add) {
        return std::nullopt;
    }
    auto start = place;
    for (int missing = 1; missing > 0;) {
        missing += operandsOf((--start)->operation) - 1;
    }

    Split split;
    split.addend.m_program.assign(start, place);
    split.rest.m_program = m_program;
    const auto copy = split.rest.m_program.begin() + (start - m_program.begin());
    *copy = *place;
    split.rest.m_program.erase(copy + 1, copy + (place - start) + 2);
    return split;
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
