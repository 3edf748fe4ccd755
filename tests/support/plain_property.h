// What tests/support/property.h offers, for a system that RapidCheck is not built for. It tries as
// many cases, though other ones, and does not shrink one that fails.
#pragma once

#include "tests/support/dice.h"

#include <gtest/gtest.h>

#include <sstream>
#include <stdexcept>

#define RC_ASSERT(condition) ((condition) ? void() : throw std::logic_error(#condition))
#define RC_LOG() yunque::test::propertyLog()

namespace yunque::test {

inline Dice& propertyDice() {
    static Dice dice(0);
    return dice;
}

inline std::ostringstream& propertyLog() {
    static std::ostringstream log;
    return log;
}

template <typename Property>
void expectProperty(int cases, Property property) {
    for (int seed = 0; seed < cases; ++seed) {
        propertyDice() = Dice(static_cast<unsigned>(seed));
        propertyLog().str({});
        ASSERT_NO_THROW(property()) << "Case " << seed << '\n' << propertyLog().str();
    }
}

inline int anyBetween(int low, int high) {
    return propertyDice().between(low, high);
}

} // namespace yunque::test
