#include "core/math/distribution.h"

#include <gtest/gtest.h>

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

} // namespace
} // namespace yunque
