// What tests/support/property.h offers, for a system that RapidCheck is not built for. It tries as
// many cases, though other ones, and does not shrink one that fails.
#pragma once

#include "tests/support/dice.h"

#include <gtest/gtest.h>

#include <stdexcept>

#define RC_ASSERT(condition) ((condition) ? void() : throw std::logic_error(#condition))

namespace yunque::test {

inline Dice& propertyDice() {
    static Dice dice(0);
    return dice;
}

template <typename Property>
void expectProperty(int cases, Property property) {
    for (int seed = 0; seed < cases; ++seed) {
        propertyDice() = Dice(static_cast<unsigned>(seed));
        ASSERT_NO_THROW(property()) << "Case " << seed;
    }
}

inline int anyBetween(int low, int high) {
    return propertyDice().between(low, high);
}

} // namespace yunque::test
