#include "core/math/fraction.h"

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

TEST(Fraction, ReadsADecimalAsItWasWritten) {
    EXPECT_EQ((Fraction(100) * Fraction::decimal(1.1)).roundedUp(), 110);
    EXPECT_EQ((Fraction(1'000'000) * Fraction::decimal(-121.275)).roundedDown(), -121'275'000);
    EXPECT_EQ(Fraction::decimal(1e-300).roundedUp(), 1);
}

TEST(Fraction, RoundsEachWayOnBothSidesOfZero) {
    EXPECT_EQ(Fraction(5, 2).roundedHalfUp(), 3);
    EXPECT_EQ(Fraction(-5, 2).roundedHalfUp(), -2);
    EXPECT_EQ(Fraction(-1, 3).roundedDown(), -1);
    EXPECT_EQ(Fraction(-1, 3).roundedUp(), 0);
}

TEST(Fraction, GrowsPast128BitsAndComesBackTooLargeRatherThanWrapped) {
    Fraction product = 1;
    for (int i = 0; i < 40; ++i) {
        product = product * Fraction::decimal(1.21275) * Fraction(100'000, 121'275);
    }
    EXPECT_EQ(product.roundedUp(), 1);
    EXPECT_EQ(product.roundedDown(), 1);
    EXPECT_GT(Fraction::decimal(1e30).roundedDown(), largestDamage);
}

} // namespace
} // namespace yunque::test
