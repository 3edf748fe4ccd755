#include "core/math/worked.h"

namespace yunque {
namespace {

void append(Working& whole, const Working& part, bool inBrackets) {
    whole.pattern += inBrackets ? '(' + part.pattern + ')' : part.pattern;
    whole.numbers.insert(whole.numbers.end(), part.numbers.begin(), part.numbers.end());
}

const char* written(char sign) {
    switch (sign) {
    case '+':
        return " + ";
    case '-':
        return " − ";
    case '*':
        return " × ";
    default:
        return " ÷ ";
    }
}

/// A negative number binds like a sum, so that it is bracketed after a sign.
Working single(const char* pattern, double number) {
    return {pattern, {number}, number < 0 ? Working::Binding::Sum : Working::Binding::Atom};
}

} // namespace

Working Working::of(double number) {
    return single("#", number);
}

Working Working::percent(double number) {
    return single("#\u00A0%", number);
}

Working Working::joined(const Working& left, char sign, const Working& right) {
    Working whole{.binding = sign == '+' || sign == '-' ? Binding::Sum : Binding::Product};
    append(whole, left, left.binding < whole.binding);
    whole.pattern += written(sign);
    append(whole, right, right.binding <= whole.binding);
    return whole;
}

Working Working::call(std::string_view function, const std::vector<Working>& arguments) {
    Working whole{.pattern = std::string(function) + '('};
    for (const Working& argument : arguments) {
        if (&argument != &arguments.front()) {
            whole.pattern += "; ";
        }
        append(whole, argument, false);
    }
    whole.pattern += ')';
    return whole;
}

Worked percentOf(const Worked& x, Whole percent) {
    return {percentOf(x.value, percent),
            Working::joined(x.working, '*', Working::percent(static_cast<double>(percent)))};
}

Worked quotient(const Worked& x, Whole divisor) {
    return {quotient(x.value, divisor), Working::joined(x.working, '/', Worked(divisor).working)};
}

Worked least(Whole limit, const Worked& x) {
    return {least(limit, x.value), Working::call("min", {Worked(limit).working, x.working})};
}

Worked timesSingle(const Worked& x, float factor) {
    return {timesSingle(x.value, factor), Working::joined(x.working, '*', Working::of(factor))};
}

Worked timesReal(const Worked& x, double factor) {
    return {timesReal(x.value, factor), Working::joined(x.working, '*', Working::of(factor))};
}

} // namespace yunque
