#include "core/math/percent_chain.h"

#include "tests/support/dice.h"

#include <gtest/gtest.h>

namespace yunque::test {
namespace {

using Rounding = PercentChain::Rounding;

TEST(PercentChain, RoundsAfterEachStep) {
    PercentChain chain;
    chain.add(75, Rounding::Up);
    chain.add(161);
    chain.add(43);
    EXPECT_EQ(chain.of(1001), 519); // 750.75 → 751, 1209.11 → 1209, 519.87
}

/// The percents reach both sides of what a block can hold.
TEST(PercentChain, GivesOverARangeWhatItGivesOneByOne) {
    for (unsigned seed = 0; seed < 2000; ++seed) {
        Dice dice(seed);
        PercentChain chain;
        for (int steps = dice.between(0, 5); steps > 0; --steps) {
            const int most = dice.pick({100, 200, 600});
            const int percent = dice.between(0, most);
            chain.add(percent, dice.pick({Rounding::Down, Rounding::Up}));
        }
        const Whole first = dice.between(0, dice.pick({10, 100'000'000}));
        std::vector<double> results(dice.between(0, 600));
        chain.fillFrom(first, results);

        Whole sum = 0;
        Whole input = first;
        for (const double result : results) {
            ASSERT_EQ(result, chain.of(input)) << "seed " << seed;
            sum += chain.of(input++);
        }
        ASSERT_EQ(chain.sumFrom(first, std::ssize(results)), sum) << "seed " << seed;
    }
}

} // namespace
} // namespace yunque::test
