// Numbers that remember how they were reached, so that a breakdown is written by the very
// arithmetic that it explains.
#pragma once

#include "core/math/whole.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace yunque {

/// A sum in mathematical signs. Each '#' of the pattern stands for the next of the numbers, which
/// the application writes in the user's locale.
struct Working {
    enum class Binding { Sum, Product, Atom };

    std::string pattern;
    std::vector<double> numbers;
    Binding binding = Binding::Atom;

    static Working of(double number);
    static Working percent(double number);

    /// `sign` is one of + - * /. Brackets are added where they are needed.
    static Working joined(const Working& left, char sign, const Working& right);

    static Working call(std::string_view function, const std::vector<Working>& arguments);
};

inline double shownAs(Whole number) {
    return static_cast<double>(number);
}

/// For any number that has `shownAs`.
template <class Number>
struct WorkedAs {
    WorkedAs(Number number) : value(std::move(number)), working(Working::of(shownAs(value))) {}
    WorkedAs(Number number, Working how) : value(std::move(number)), working(std::move(how)) {}

    friend WorkedAs operator+(const WorkedAs& left, const WorkedAs& right) {
        return {left.value + right.value, Working::joined(left.working, '+', right.working)};
    }
    friend WorkedAs operator-(const WorkedAs& left, const WorkedAs& right) {
        return {left.value - right.value, Working::joined(left.working, '-', right.working)};
    }
    friend WorkedAs operator*(const WorkedAs& left, const WorkedAs& right) {
        return {left.value * right.value, Working::joined(left.working, '*', right.working)};
    }

    Number value;
    Working working;
};

using Worked = WorkedAs<Whole>;

inline Whole valueOf(const Worked& x) {
    return x.value;
}

Worked percentOf(const Worked& x, Whole percent);
Worked quotient(const Worked& x, Whole divisor);
Worked least(Whole limit, const Worked& x);
Worked timesSingle(const Worked& x, float factor);
Worked timesReal(const Worked& x, double factor);

} // namespace yunque
