// Each limit of docs/limits.md that core keeps, at its edge and just past it, by the figures of
// that page.
#include "core/analysis/sweep.h"
#include "core/games/flows/flow.h"
#include "core/math/formula.h"
#include "core/model/json_limits.h"
#include "core/sheets/plan_check.h"
#include "core/sheets/plan_limits.h"
#include "tests/support/plans.h"

#include "core/analysis/timeline.h"
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

/// `stated` is the figure as the page writes it, with the words after it.
template <class Try>
void expectEdge(const std::string& stated, const std::string& code, const Try& tryWith) {
    EXPECT_NE(readSource("docs/limits.md").find(stated), std::string::npos) << stated;
    std::string digits = stated.substr(stated.find_first_of("123456789"));
    std::erase(digits, ',');
    const auto limit = static_cast<std::size_t>(std::stoull(digits));
    EXPECT_EQ(refusalOf([&] { tryWith(limit); }), "") << stated;
    EXPECT_EQ(refusalOf([&] { tryWith(limit + 1); }), code) << stated;
}

template <class Change>
auto planWith(const Json& json, const Change& change) {
    return [plan = planOf(json), change](std::size_t amount) {
        Plan changed = plan;
        change(changed.characters.front(), amount);
        checkPlan(changed);
    };
}

void parseOrThrow(const std::string& text) {
    if (const Result<Formula> formula = Formula::parse(text, {}); !formula) {
        throw Refusal(formula.error().message);
    }
}

TEST(StatedLimits, OfJson) {
    expectEdge("64 levels", "json_too_deep", [](std::size_t depth) {
        checkJson(std::string(depth, '[') + std::string(depth, ']'));
    });
    expectEdge("1,000,000 characters", "text_too_long",
               [](std::size_t length) { checkJson('"' + std::string(length, 'x') + '"'); });
    expectEdge("| 3,000,000 |", "too_many_values", [](std::size_t values) {
        std::string text = "[[0";
        for (std::size_t written = 3; written < values; ++written) {
            text += written % 50'000 == 10 ? "],[0" : ",0";
            written += written % 50'000 == 10 ? 1 : 0;
        }
        checkJson(text + "]]");
    });
}

TEST(StatedLimits, OfLevelsInEachGame) {
    const auto level = [](Character& one, std::size_t to) { one.level = static_cast<int>(to); };
    expectEdge("1,000 in Metin2", "level_out_of_range", planWith(duelJson(), level));
    expectEdge("2,000 in MU", "level_out_of_range", planWith(muJson(), level));
    expectEdge("100 in PSO2", "level_out_of_range", planWith(pso2Json(), level));
}

TEST(StatedLimits, OfACharacter) {
    const auto pinning = [](const char* stat) {
        return planWith(duelJson(), [=](Character& one, std::size_t value) {
            one.pinned[stat] = -static_cast<double>(value);
        });
    };
    expectEdge("±100,000,000,", "value_too_large", pinning("max_hp"));
    expectEdge("±100,000 for a percent", "value_too_large", pinning("block"));
    expectEdge("| 10,000 |", "too_many_entries",
               [](std::size_t sets) { checkLimits({.gearSets = std::vector<GearSet>(sets)}, {}); });
    expectEdge("| 1,000 |", "too_many_entries", [](std::size_t skills) {
        checkLimits({.rotation = std::vector<std::string>(skills)}, {});
    });
    expectEdge("| 20,000,000 |", "too_many_lines_in_sets", [](std::size_t lines) {
        Character one{.bonuses = std::vector<Line>(10'000),
                      .gearSets = std::vector<GearSet>(lines / 10'000)};
        one.gearSets.front().bonuses.resize(lines % 10'000);
        checkLinesInSets({&one, 1});
    });
}

TEST(StatedLimits, OfAFormula) {
    expectEdge("31 brackets", "formula_too_deep", [](std::size_t depth) {
        parseOrThrow(std::string(depth, '(') + '1' + std::string(depth, ')'));
    });
    expectEdge("15 digits", "formula_unexpected",
               [](std::size_t digits) { parseOrThrow(std::string(digits, '1')); });
    expectEdge("2,000 characters,", "text_too_long",
               [](std::size_t length) { parseOrThrow(std::string(length - 1, ' ') + '1'); });
}

TEST(StatedLimits, OfCalculations) {
    expectEdge("100,001 points", "sweep_too_long", [](std::size_t points) {
        EXPECT_EQ(steppedValues(1, static_cast<double>(points), 1).size(), points);
    });
    expectEdge("1,000,000,000,000", "damage_too_large",
               [](std::size_t damage) { truncated(static_cast<double>(damage)); });
    expectEdge("5,000,000 in one range", "too_many_rolls",
               [](std::size_t rolls) { narrowed({1, static_cast<Whole>(rolls)}, Roll::All); });
    expectEdge("2,000,000; above it", "duel_needs_hp", [](std::size_t hp) {
        const std::string pinned = R"({"pinned": {"max_hp": )" + std::to_string(hp) + "}}";
        const ResolvedMatchup resolved =
            duel(pinned, R"({"pinned": {"max_hp": 1}})", {.attack = rotationAttack});
        timelineOf(resolved);
    });
}

} // namespace
} // namespace yunque::test
