#include "core/math/formula.h"

#include "core/model/find.h"

#include <cmath>

namespace yunque {
namespace {

using Operation = Formula::Operation;
using Program = Formula::Program;

constexpr std::size_t longestFormula = 2000;
constexpr int deepestNesting = 32;
constexpr int mostDigits = 15;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

/// Recursive descent: each rule appends its part of the program.
class Parser {
public:
    Parser(std::string_view text, std::span<const Variable> variables,
           std::vector<Formula::RollEnds>& rolls)
        : m_text(text), m_variables(variables), m_rolls(rolls) {}

    Program whole() {
        if (m_text.size() > longestFormula) {
            constexpr auto limit = static_cast<double>(longestFormula);
            throw Refusal({"text_too_long", {{"limit", limit}, {"position", limit + 1}}});
        }
        Program program;
        sum(program);
        if (next() != '\0' || m_at < m_text.size()) {
            refuse("formula_unexpected");
        }
        return program;
    }

private:
    void sum(Program& out) {
        product(out);
        while (next() == '+' || next() == '-') {
            const Operation operation =
                m_text[m_at++] == '+' ? Operation::Add : Operation::Subtract;
            product(out);
            out.push_back({operation});
        }
    }

    void product(Program& out) {
        factor(out);
        while (next() == '*' || next() == '/') {
            const Operation operation =
                m_text[m_at++] == '*' ? Operation::Multiply : Operation::Divide;
            factor(out);
            out.push_back({operation});
        }
    }

    void factor(Program& out) {
        if (++m_depth > deepestNesting) {
            refuse("formula_too_deep");
        }
        if (accept('-')) {
            out.push_back({Operation::Number, -1});
            factor(out);
            out.push_back({Operation::Multiply});
        } else if (accept('(')) {
            sum(out);
            expect(')');
        } else if (isDigit(next())) {
            out.push_back({Operation::Number, number()});
        } else if (isLetter(next())) {
            named(out);
        } else {
            refuse("formula_needs_value");
        }
        --m_depth;
    }

    /// The digits and their power of ten are both exact, so the quotient is the nearest double,
    /// whatever the locale and the standard library.
    double number() {
        double digits = 0;
        double scale = 1;
        bool fraction = false;
        for (int count = 0; m_at < m_text.size(); ++m_at) {
            if (m_text[m_at] == '.' && !fraction) {
                fraction = true;
                continue;
            }
            if (!isDigit(m_text[m_at])) {
                break;
            }
            if (++count > mostDigits) {
                refuse("formula_unexpected");
            }
            digits = digits * 10 + (m_text[m_at] - '0');
            scale *= fraction ? 10 : 1;
        }
        return digits / scale;
    }

    void named(Program& out) {
        const std::size_t start = m_at;
        while (m_at < m_text.size() && isLetter(m_text[m_at])) {
            ++m_at;
        }
        const std::string name(m_text.substr(start, m_at - start));
        const Variable* variable = findBy(m_variables, &Variable::name, name);

        if (m_insideRoll && (name == "roll" || (variable != nullptr && variable->rolled))) {
            m_at = start;
            refuse("formula_rolled_end", name);
        }
        if (variable != nullptr) {
            const auto input = static_cast<std::size_t>(variable - m_variables.data());
            out.push_back({.operation = Operation::Input, .input = input});
        } else if (name == "roll") {
            roll(out);
        } else if (name == "min" || name == "max") {
            twoArguments(out, out);
            out.push_back({name == "min" ? Operation::Min : Operation::Max});
        } else if (name == "floor") {
            expect('(');
            sum(out);
            expect(')');
            out.push_back({Operation::Floor});
        } else {
            m_at = start;
            refuse("formula_unknown_name", name);
        }
    }

    void roll(Program& out) {
        Formula::RollEnds ends;
        m_insideRoll = true;
        twoArguments(ends.low, ends.high);
        m_insideRoll = false;

        out.push_back(
            {.operation = Operation::Input, .input = m_variables.size() + m_rolls.size()});
        m_rolls.push_back(std::move(ends));
    }

    void twoArguments(Program& first, Program& second) {
        expect('(');
        sum(first);
        expect(',');
        sum(second);
        expect(')');
    }

    char next() {
        while (m_at < m_text.size() && m_text[m_at] == ' ') {
            ++m_at;
        }
        return m_at < m_text.size() ? m_text[m_at] : '\0';
    }

    bool accept(char sign) {
        const bool found = next() == sign;
        m_at += found ? 1 : 0;
        return found;
    }

    void expect(char sign) {
        if (!accept(sign)) {
            refuse("formula_needs_sign", std::string(1, sign));
        }
    }

    [[noreturn]] void refuse(const char* code, const std::string& what = {}) const {
        throw Refusal({code, {{"position", static_cast<double>(m_at + 1)}, {"what", what}}});
    }

    std::string_view m_text;
    std::span<const Variable> m_variables;
    std::vector<Formula::RollEnds>& m_rolls;
    std::size_t m_at = 0;
    int m_depth = 0;
    bool m_insideRoll = false;
};

} // namespace

Result<Formula> Formula::parse(std::string_view text, std::span<const Variable> variables) {
    return attempt([&] {
        Formula formula;
        for (const Variable& variable : variables) {
            formula.m_names.push_back(variable.name);
        }
        formula.m_program = Parser(text, variables, formula.m_rolls).whole();
        return formula;
    });
}

} // namespace yunque
