#include "core/analysis/worth.h"
#include "core/design/reroll.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "tests/support/plans.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <iterator>
#include <random>

namespace yunque::test {
namespace {

Item pieceOf(const std::string& slot, const std::vector<Line>& lines,
             const StatValues& builtIn = {}) {
    return {.id = slot, .slot = slot, .stats = builtIn, .bonuses = lines};
}

std::vector<Line> swordLines() {
    return {{"average_damage", 30},
            {"skill_damage", -10},
            {"critical", 5},
            {"str", 8},
            {"vs_human", 5}};
}

/// The guide's warrior, with all of his average damage on the sword.
RerollRequest workedSword() {
    Plan plan = example("metin2/examples/2-guide_normal_hit");
    Character& warrior = plan.characters[0];
    warrior.stats.erase("average_damage");
    wornIn(warrior, weaponSlot)->bonuses = swordLines();
    return {makeObjective(plan, {warrior.name, plan.characters[1].name}, Goal::Damage), warrior};
}

TEST(Rolls, GiveTheWorkedChances) {
    const GameInfo& game = metin2Rules().info();
    const std::vector<Line> five(5, {"hp", 500});
    EXPECT_NEAR(Rolls(game, pieceOf("shield", five), usualChange).chanceOf({{"immune_stun", 1}}),
                0.063553191, 5e-10);
    const StatValues both{{"hp", 1500}, {"attack", 30}};
    EXPECT_NEAR(
        Rolls(game, pieceOf("body", five, {{"resist_magic", 20}}), usualChange).chanceOf(both),
        0.011838967, 5e-10);
    EXPECT_NEAR(Rolls(game, pieceOf("body", five), usualChange).chanceOf(both), 0.010346065, 5e-10);

    const Rolls sword(game, pieceOf("weapon", swordLines()), usualChange);
    const auto chanceOfZero = [&](const char* stat) {
        return sword.chanceOf({{stat, 0}}) - sword.chanceOf({{stat, 1}});
    };
    EXPECT_NEAR(chanceOfZero("skill_damage"), 0.157739259, 5e-10);
    EXPECT_NEAR(chanceOfZero("average_damage"), 0.028008139, 5e-10);
    EXPECT_NEAR(sword.chanceOf({{"critical", 10}}), 0.025440696, 5e-10);
    EXPECT_NEAR(sword.chanceOf({{"average_damage", 30}, {"vs_human", 5}}), 0.001087119, 5e-10);
    EXPECT_NEAR(sword.chanceOf({{"average_damage", 60}}), 2.41939e-8, 5e-14);
    EXPECT_NEAR(sword.chanceOf({{"skill_damage", 20}}), 4.80963e-5, 5e-11);
    EXPECT_EQ(sword.chanceOf({{"hp", 500}}), 0);
}

TEST(Rolls, FollowAServersTables) {
    const auto rules = makeRuleSet(
        "metin2-paraiso", {{"/rolls/weights/immune_stun", 0.0}, {"/rolls/values/block/5", 30.0}});
    const Rolls shield(rules->info(), pieceOf("shield", {{"block", 2}}), usualChange);
    EXPECT_EQ(shield.chanceOf({{"immune_stun", 1}}), 0);
    EXPECT_NEAR(shield.chanceOf({{"block", 30}}), 10.0 / 285 * 0.15, 1e-15);
}

TEST(Reroll, TheWorkedSwordIsBeatenAsOftenAsThePageSays) {
    RerollRequest request = workedSword();
    request.withBudgets = false;
    const std::string sword = wornIn(request.character, weaponSlot)->id;
    const RerollOdds bounded = rerollOdds(request, sword);
    EXPECT_NEAR(bounded.score, 357.764634, 5e-7);
    EXPECT_LE(bounded.better.low, 0.001695620);
    EXPECT_GE(bounded.better.high, 0.001695620);
    EXPECT_LE(bounded.better.high, 1.02 * bounded.better.low);

    request.tolerance = 0;
    const Interval exact = rerollOdds(request, sword).better;
    EXPECT_NEAR(exact.low, 0.001695620, 5e-10);
    EXPECT_EQ(exact.high, exact.low);
    EXPECT_EQ(changesFor(exact.low, 0.5), 409);
    EXPECT_EQ(changesFor(exact.low, 0.9), 1357);
}

/// The game's procedure, for a piece without the pair.
std::vector<Line> changedLines(const GameInfo& game, const Item& item, std::mt19937& dice) {
    std::map<std::string, double> pool;
    for (const LineOption& option : game.lineKinds.front().options) {
        if (contains(option.slots, item.slot) && !item.stats.contains(option.stat())) {
            pool[option.stat()] = game.rolls.weights.at(option.stat());
        }
    }
    const std::vector<double>& odds = game.rolls.actions.at(usualChange);
    std::vector<Line> lines;
    while (lines.size() < item.bonuses.size()) {
        std::vector<double> weights;
        std::ranges::transform(pool, std::back_inserter(weights),
                               [](const auto& stat) { return stat.second; });
        const auto drawn = std::next(
            pool.begin(), std::discrete_distribution(weights.begin(), weights.end())(dice));
        lines.push_back(
            {drawn->first, game.rolls.values.at(drawn->first)
                               .at(std::discrete_distribution(odds.begin(), odds.end())(dice))});
        pool.erase(drawn);
    }
    return lines;
}

TEST(Reroll, TheOddsAndTheMeanAgreeWithASimulationOfWholeFights) {
    Plan plan = example("metin2/examples/1-duel");
    Character& own = plan.characters[0];
    Item& necklace = *wornIn(own, "necklace");
    necklace.bonuses = {{"hp", 1000}, {"critical", 3}, {"sp", 20}, {"stun", 2}, {"hp_regen", 8}};
    const Objective objective =
        makeObjective(plan, {own.name, plan.characters[1].name, rotationAttack}, Goal::Edge);
    const RerollOdds odds = rerollOdds({objective, own}, necklace.id);

    constexpr int changes = 3000;
    std::mt19937 dice(7);
    double better = 0;
    double mean = 0;
    for (int change = 0; change < changes; ++change) {
        necklace.bonuses = changedLines(metin2Rules().info(), necklace, dice);
        const double score = scoreOf(objective, own);
        better += score > odds.score ? 1.0 / changes : 0;
        mean += score / changes;
    }
    const double error = 4 * std::sqrt(better * (1 - better) / changes);
    EXPECT_GT(better, odds.better.low - error);
    EXPECT_LT(better, odds.better.high + error);
    EXPECT_GT(mean, odds.expected.front().low * 0.997);
    EXPECT_LT(mean, odds.expected.front().high * 1.003);
    EXPECT_GT(odds.expected.back().low, odds.score);
}

} // namespace
} // namespace yunque::test
