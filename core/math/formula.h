// Skill formulas held as data: + - * /, brackets, floor(x), min(a, b), max(a, b) and roll(a, b).
// They run in doubles, in the order written, because that order decides the last point of damage.
#pragma once

#include "core/math/worked.h"
#include "core/model/message.h"

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace yunque {

struct RollRange {
    Whole low = 0;
    Whole high = 0;
};

struct Variable {
    std::string name;
    bool rolled = false; ///< it differs from hit to hit, so the ends of a roll may not use it
};

/// The inputs of a formula are its variables, in the order given to `parse`, and then one for each
/// roll(a, b), in the order written.
class Formula {
public:
    enum class Operation { Number, Input, Add, Subtract, Multiply, Divide, Floor, Min, Max };

    struct Instruction {
        Operation operation = Operation::Number;
        double number = 0;
        std::size_t input = 0;
    };

    /// In postfix order.
    using Program = std::vector<Instruction>;

    struct RollEnds {
        Program low;
        Program high;
    };

    /// A problem's "position" counts characters from 1.
    static Result<Formula> parse(std::string_view text, std::span<const Variable> variables);

    bool uses(std::size_t input) const;

    const Program& program() const { return m_program; }
    const std::vector<RollEnds>& rollEnds() const { return m_rolls; }

    std::vector<RollRange> rolls(std::span<const double> variables) const;

    double evaluate(std::span<const double> inputs) const;

    /// The result for each of the `values` of one input, the others being fixed.
    std::vector<double> evaluate(std::span<const double> inputs, std::size_t varied,
                                 std::span<const double> values) const;

    struct Split;

    /// For the input of a roll that is added to something, as in `(7*mwep + roll(1, 800))*k`.
    std::optional<Split> splitAt(std::size_t roll) const;

    /// The formula with these numbers in the place of its inputs.
    Working working(std::span<const double> inputs) const;

    /// The formula with "{name}" in the place of each variable, and "{roll}" of each roll.
    Working legend() const;

private:
    std::vector<std::string> m_names;
    Program m_program;
    std::vector<RollEnds> m_rolls;
};

struct Formula::Split {
    Formula addend; ///< what the roll is added to
    Formula rest;   ///< it reads that sum in the place of the roll
};

/// Calls `use` with the function of an operation that has two operands.
template <class Use>
void withOperation(Formula::Operation operation, const Use& use) {
    switch (operation) {
    case Formula::Operation::Add:
        return use([](double x, double y) { return x + y; });
    case Formula::Operation::Subtract:
        return use([](double x, double y) { return x - y; });
    case Formula::Operation::Multiply:
        return use([](double x, double y) { return x * y; });
    case Formula::Operation::Divide:
        return use([](double x, double y) { return x / y; });
    case Formula::Operation::Min:
        return use([](double x, double y) { return std::min(x, y); });
    default:
        return use([](double x, double y) { return std::max(x, y); });
    }
}

[[noreturn]] void refuseHugeDamage();

/// Drops the fraction. Refuses what is not finite or is past `largestDamage`.
inline Whole truncated(double result) {
    if (!(std::abs(result) <= static_cast<double>(largestDamage))) {
        refuseHugeDamage();
    }
    return static_cast<Whole>(result);
}

} // namespace yunque
