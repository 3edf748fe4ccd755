#include "core/search/ceiling.h"
#include "core/search/wearing.h"
#include "tests/support/bags.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using namespace search;

std::vector<Interval> boxOf(const Model& model, const Domains& domains) {
    std::vector<Interval> box(model.inputCount);
    for (const std::vector<Placement>& placements : domains) {
        for (std::size_t input = 0; input < box.size(); ++input) {
            const auto figure = [&](Placement placement) {
                return model.figuresOf(placement)[input];
            };
            const auto [low, high] = std::ranges::minmax(placements, {}, figure);
            box[input] = box[input] + Interval{figure(low), figure(high)};
        }
    }
    return box;
}

Domains someOf(Dice& dice, Domains domains) {
    const int times = dice.between(1, 4);
    for (std::vector<Placement>& placements : domains) {
        const Placement kept = dice.pick(placements);
        std::erase_if(placements,
                      [&](Placement placement) { return placement != kept && !dice.oneIn(times); });
    }
    return domains;
}

Domains placementsOf(const Model& model, Domains domains, const Outfit& outfit) {
    for (std::size_t place = 0; place < outfit.size(); ++place) {
        std::erase_if(domains[place],
                      [&](Placement placement) { return model.items[placement] != outfit[place]; });
    }
    return domains;
}

/// With the outfit's own score to reach, narrowing must leave its inputs in the box.
void expectKeptAt(double score, const Outfit& outfit, const Ceiling& ceiling, const Model& model,
                  const Domains& domains) {
    std::vector<Interval> box = boxOf(model, domains);
    ceiling.narrow(box, model, domains, score);
    const std::vector<Interval> own = boxOf(model, placementsOf(model, domains, outfit));
    for (std::size_t input = 0; input < box.size(); ++input) {
        EXPECT_TRUE(overlap(box[input], own[input]).isPoint());
    }
}

enum class Tried { Nothing, Range, RangeAndCeiling };

/// Over a part of the layout, with the plane anchored anywhere.
Tried expectBoundsHold(const Wardrobe& wardrobe, const Layout& layout, const Aim& aim, Dice& dice) {
    const Model model(wardrobe, layout, aim);
    const Domains domains = someOf(dice, model.all);
    const std::vector<Interval> box = boxOf(model, domains);

    std::vector<double> anchor(box.size());
    std::ranges::transform(box, anchor.begin(), [&](Interval one) {
        return std::lerp(one.low, one.high, dice.number(0, 4) / 4);
    });

    ScoreBound bound;
    const Interval range = bound.enclose(model, box);
    if (!range.isFinite()) {
        return Tried::Nothing;
    }
    const LinearBound* plane = bound.fit(domains, anchor);
    const bool hasCeiling = plane != nullptr;
    Ceiling ceiling;
    if (hasCeiling) {
        ceiling.assign(*plane, model, domains);
    }

    Judge judge(wardrobe, aim);
    const auto check = [&](const Outfit& outfit) {
        const double score = *judge.score(outfit);
        EXPECT_LE(score, range.high);
        EXPECT_GE(score, range.low);
        EXPECT_LE(score,
                  hasCeiling ? ceiling.over(placementsOf(model, domains, outfit)) : infinity);
        if (hasCeiling) {
            expectKeptAt(score, outfit, ceiling, model, domains);
        }
        return !testing::Test::HasFailure();
    };
    forEachOutfit(wardrobe, model, domains, check, [] { return false; });
    return hasCeiling ? Tried::RangeAndCeiling : Tried::Range;
}

/// Only an edited formula that may divide by 0 leaves a score without a bound.
void expectBoundsHoldOnSeeds(SearchRequest (*roll)(unsigned), unsigned count) {
    int layouts = 0;
    int bounded = 0;
    for (unsigned seed = 1000; seed < 1000 + count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const SearchRequest request = roll(seed);
        const Wardrobe wardrobe(request);
        const RuleSet& rules = wardrobe.rules;
        const bool edited = &rules != &ruleSet(rules.info().id);

        Dice dice(seed);
        for (const Layout& layout : wardrobe.layouts()) {
            const Tried tried =
                expectBoundsHold(wardrobe, layout, {.objective = &request.objective}, dice);
            EXPECT_TRUE(tried != Tried::Nothing || edited);
            EXPECT_EQ(
                expectBoundsHold(wardrobe, layout, {.stat = rules.info().indexOf(maxHpStat)}, dice),
                Tried::RangeAndCeiling);
            ++layouts;
            bounded += tried == Tried::RangeAndCeiling ? 1 : 0;
        }
    }
    EXPECT_GT(bounded, 0.9 * layouts);
}

TEST(SearchBounds, NoneIsBelowATrueScoreOrTotal) {
    expectBoundsHoldOnSeeds(rollSmallRequest, 300);
}

TEST(SearchBounds, NoneIsBelowATrueScoreOfWholeFights) {
    expectBoundsHoldOnSeeds(rollSmallFightRequest, 150);
}

} // namespace
} // namespace yunque::test
