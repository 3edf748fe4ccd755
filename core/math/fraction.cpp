#include "core/math/fraction.h"

#include <array>
#include <charconv>
#include <cmath>

namespace yunque {

Fraction Fraction::decimal(double value) {
    if (value == std::trunc(value) && std::abs(value) < 1e15) {
        return static_cast<Whole>(value);
    }

    // "d.dddddddddddddde+xx"
    constexpr int decimals = 14;
    std::array<char, 32> text{};
    std::to_chars(text.data(), text.data() + text.size() - 1, std::abs(value),
                  std::chars_format::scientific, decimals);
    text[1] = text[0];

    Whole digits = std::stoll(&text[1]);
    int exponent = std::stoi(&text[decimals + 3]) - decimals;
    for (; digits % 10 == 0; digits /= 10) {
        ++exponent;
    }

    const Integer top = value < 0 ? -digits : digits;
    const Integer power = pow(Integer(10), static_cast<unsigned>(std::abs(exponent)));
    return exponent < 0 ? of(top, power) : of(top * power, 1);
}

Fraction Fraction::operator+(const Fraction& other) const {
    return of(m_top * other.m_bottom + other.m_top * m_bottom, m_bottom * other.m_bottom);
}

Fraction Fraction::operator-(const Fraction& other) const {
    return of(m_top * other.m_bottom - other.m_top * m_bottom, m_bottom * other.m_bottom);
}

Fraction Fraction::operator*(const Fraction& other) const {
    return of(m_top * other.m_top, m_bottom * other.m_bottom);
}

bool Fraction::operator<(const Fraction& other) const {
    return m_top * other.m_bottom < other.m_top * m_bottom;
}

Whole Fraction::roundedDown() const {
    static const Integer limit = 10 * largestDamage;
    const Integer whole = (m_top < 0 ? m_top - m_bottom + 1 : m_top) / m_bottom;
    return (abs(whole) > limit ? whole.sign() * limit : whole).convert_to<Whole>();
}

Whole Fraction::roundedUp() const {
    return -of(-m_top, m_bottom).roundedDown();
}

Whole Fraction::roundedHalfUp() const {
    return (*this + Fraction(1, 2)).roundedDown();
}

double Fraction::approximate() const {
    constexpr Whole scale = 1'000'000'000;
    return (m_top * scale / m_bottom).convert_to<double>() / static_cast<double>(scale);
}

Fraction Fraction::of(Integer top, Integer bottom) {
    Fraction fraction;
    fraction.m_top = std::move(top);
    fraction.m_bottom = std::move(bottom);
    return fraction;
}

Fraction over(const Fraction& x, Whole divisor) {
    return x * Fraction(1, divisor);
}

WorkedFraction over(const WorkedFraction& x, Whole divisor) {
    return {over(x.value, divisor), Working::joined(x.working, '/', Worked(divisor).working)};
}

} // namespace yunque
