#include "core/math/formula.h"

#include <gmock/gmock.h>

#include <array>

namespace yunque {
namespace {

using testing::ElementsAre;

Result<Formula> parse(const std::string& text) {
    const std::array<Variable, 2> variables{{{"atk", true}, {"k"}}};
    return Formula::parse(text, variables);
}

double valueOf(const std::string& text) {
    return parse(text).value().evaluate(std::array{100.0, 1.25});
}

TEST(Formula, FollowsPrecedenceAndBrackets) {
    EXPECT_EQ(valueOf("2 + 3*4"), 14);
    EXPECT_EQ(valueOf("(2 + 3)*4"), 20);
    EXPECT_EQ(valueOf("10 - 4 - 3"), 3);
    EXPECT_EQ(valueOf("-atk/8*k"), -15.625);
    EXPECT_EQ(valueOf("floor(2 + 6*k) + min(atk, 7) + max(atk, 7)"), 116);
}

TEST(Formula, RoundsInTheOrderWritten) {
    EXPECT_EQ(valueOf("0.1 + 0.2 + 0.3"), (0.1 + 0.2) + 0.3);
    EXPECT_NE(valueOf("0.1 + 0.2 + 0.3"), valueOf("0.1 + (0.2 + 0.3)"));
    EXPECT_EQ(valueOf("1.07"), 1.07);
}

TEST(Formula, TruncatesTheEndsOfARoll) {
    const std::vector<RollRange> rolls = parse("roll(3*k, 7*k)")->rolls(std::array{0.0, 1.25});
    ASSERT_EQ(rolls.size(), 1U);
    EXPECT_EQ(rolls[0].low, 3);
    EXPECT_EQ(rolls[0].high, 8);
}

TEST(Formula, GivesTheSameOverARowAsOneByOne) {
    const std::array inputs{0.0, 2.0};
    const std::array row{1.0, 2.0, 3.0};
    EXPECT_THAT(parse("10 - atk*atk/k")->evaluate(inputs, 0, row), ElementsAre(9.5, 8, 5.5));
    EXPECT_THAT(parse("k")->evaluate(inputs, 0, row), ElementsAre(2, 2, 2));
}

TEST(Formula, ShowsItsWorkingWithOnlyTheBracketsNeeded) {
    const Working working = parse("((atk)) + (2*atk + 5)*k")->working(std::array{100.0, 1.25});
    EXPECT_EQ(working.pattern, "# + (# × # + #) × #");
    EXPECT_THAT(working.numbers, ElementsAre(100, 2, 100, 5, 1.25));
}

TEST(Formula, PointsAtWhatIsWrong) {
    const auto expectFault = [](const std::string& text, const char* code, double position) {
        const Result<Formula> formula = parse(text);
        ASSERT_FALSE(formula) << text;
        EXPECT_EQ(formula.error().message.code, code) << text;
        EXPECT_EQ(formula.error().message.arguments.at("position"), Argument(position)) << text;
    };
    expectFault("", "formula_needs_value", 1);
    expectFault("2 * luck", "formula_unknown_name", 5);
    expectFault("(2 + k", "formula_needs_sign", 7);
    expectFault("2 k", "formula_unexpected", 3);
    expectFault("roll(1, atk)", "formula_rolled_end", 9);
    expectFault(std::string(100, '('), "formula_too_deep", 33);
}

TEST(Formula, RefusesADivisionByZero) {
    EXPECT_THROW(truncated(valueOf("1/0")), Refusal);
    EXPECT_THROW(truncated(valueOf("0/0")), Refusal);
}

} // namespace
} // namespace yunque
