// A formula along a row of values of one input, the others being fixed.
#pragma once

#include "core/math/formula.h"

#include <cstddef>

namespace yunque {

/// It keeps its memory from one evaluation to the next. The formula must outlive it.
class FormulaRow {
public:
    FormulaRow(const Formula& formula, std::size_t varied, std::span<const double> values);

    /// A result for each value. They last until the next call.
    std::span<const double> evaluate(std::span<const double> inputs);

private:
    /// One number, or one for each value of the varied input.
    struct Operand {
        double single = 0;
        const double* many = nullptr;
        double* room = nullptr; ///< where a result that reads `many` may go
    };

    template <class Function>
    void combine(Operand& left, const Operand& right, const Function& function) const;

    const Formula::Program& m_program;
    std::size_t m_varied;
    std::size_t m_count;
    std::size_t m_length;       ///< the count, padded to whole blocks
    std::vector<double> m_rows; ///< the values, then room for each time that they are read
    std::vector<Operand> m_stack;
};

} // namespace yunque
