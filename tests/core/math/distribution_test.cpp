#include "core/math/distribution.h"

#include "core/math/convolution.h"

#include <gtest/gtest.h>

#include <cmath>

namespace yunque {
namespace {

TEST(Distribution, CountsMissesInTheMeanButNotInTheLeastLanded) {
    const Summary summary = summarize({{0, 0.5}, {10, 0.25}, {30, 0.25}});
    EXPECT_EQ(summary.mean, 10);
    EXPECT_EQ(summary.min, 0);
    EXPECT_EQ(summary.minLanded, 10);
    EXPECT_EQ(summary.max, 30);
}

TEST(Distribution, MergesEqualDamages) {
    const Distribution expected{{1, 0.25}, {2, 0.5}, {3, 0.25}};
    EXPECT_EQ(merged({{1, 0.25}, {2, 0.25}}, {{2, 0.25}, {3, 0.25}}), expected);
}

TEST(Tally, HoldsSmallAndHugeDamagesAlike) {
    Tally tally;
    for (const Whole damage : {largestDamage, Whole{7}, largestDamage, Whole{0}}) {
        tally.add(damage, 0.25);
    }
    const Distribution expected{{0, 0.25}, {7, 0.25}, {largestDamage, 0.5}};
    EXPECT_EQ(tally.distribution(), expected);
}

TEST(Convolution, AWideSumIsTheTriangleThatTwoUniformRollsMake) {
    Distribution roll;
    for (Whole damage = 1000; damage < 4000; ++damage) {
        roll.push_back({damage, 1.0 / 3000});
    }
    const Distribution sum = sumOf(roll, roll);
    ASSERT_EQ(sum.size(), 5999U);
    for (const Outcome& outcome : sum) {
        ASSERT_NEAR(outcome.probability,
                    static_cast<double>(3000 - std::abs(outcome.damage - 4999)) / 9e6, 1e-15);
    }
}

} // namespace
} // namespace yunque
