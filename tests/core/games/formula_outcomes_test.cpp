#include "core/games/flows/formula_outcomes.h"

#include <gmock/gmock.h>

#include <array>

namespace yunque::test {
namespace {

/// The formula runs once for each pair of rolls.
std::map<Whole, double> pairByPair(const Formula& formula, const std::vector<RolledInput>& rolled) {
    std::map<Whole, double> chances;
    for (const Outcome& x : rolled[0].values) {
        for (const Outcome& roll : rolled[1].values) {
            const double result =
                formula.evaluate(std::array{real(x.damage), 0.83, real(roll.damage)});
            chances[std::max<Whole>(0, truncated(result))] += x.probability * roll.probability;
        }
    }
    return chances;
}

TEST(FormulaOutcomes, EveryShortCutGivesWhatEachPairOfRollsDoes) {
    const std::array<Variable, 2> variables{{{"x", true}, {"k"}}};
    std::vector<RolledInput> rolled{{0, {{0, 0.4}, {1, 0.1}, {2, 0.1}, {3, 0.25}, {40, 0.15}}},
                                    {2}};
    for (Whole roll = -3; roll <= 11; ++roll) {
        rolled[1].values.push_back({roll, 1.0 / 15});
    }
    for (const char* text :
         {"40 + (13 + 7*x + roll(-3, 11))*k", "(15*x + roll(-3, 11))*k",
          "(900 - 16*x + roll(-3, 11))/k", "(floor(x/2) + roll(-3, 11))*3",
          "x + (2*x + roll(-3, 11))*k", "(1.2*x + roll(-3, 11))*k", "roll(-3, 11) + x",
          "x*roll(-3, 11)", "max(9, 50 - (x + roll(-3, 11)))", "5 + roll(-3, 11)",
          "x*900000 - roll(-3, 11)"}) {
        const Formula formula = Formula::parse(text, variables).value();
        const std::map<Whole, double> expected = pairByPair(formula, rolled);
        const Distribution found = outcomesOf(formula, {0, 0.83, 0}, rolled);
        ASSERT_EQ(found.size(), expected.size()) << text;
        auto next = found.begin();
        for (const auto& [damage, chance] : expected) {
            EXPECT_EQ(next->damage, damage) << text;
            EXPECT_NEAR((next++)->probability, chance, 1e-15) << text;
        }
    }
}

} // namespace
} // namespace yunque::test
