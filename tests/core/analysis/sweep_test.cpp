#include "core/analysis/sweep.h"

#include "core/analysis/blanks.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

#include <array>

namespace yunque::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

StatRef stat(Side side, const char* id) {
    return {side, metin2Rules().info().indexOf(id)};
}

std::vector<std::string> blanksOf(const ResolvedMatchup& resolved) {
    std::vector<std::string> ids;
    for (const StatIndex index : blanksThatMatter(resolved, Side::Target)) {
        ids.push_back(metin2Rules().info().stats[index].id);
    }
    return ids;
}

TEST(Sweep, EachPointIsTheHitWithThatTotalPinned) {
    Plan plan = example("1-duel");
    const Sweep swept =
        sweep(matchupOf(plan), stat(Side::Attacker, "str"), steppedValues(0, 200, 50));
    ASSERT_EQ(swept.points.size(), 5U);

    for (const SweepPoint& point : swept.points) {
        plan.characters[0].pinned["str"] = point.x;
        EXPECT_EQ(point.damage.mean, reportHit(matchupOf(plan)).first.mean);
    }
}

TEST(Sweep, IncludesItsEnd) {
    EXPECT_THAT(steppedValues(0, 10, 5), ElementsAre(0, 5, 10));
    EXPECT_THAT(steppedValues(0, 10, 4), ElementsAre(0, 4, 8, 10));
    EXPECT_THAT(steppedValues(3, 3, 1), ElementsAre(3));
}

TEST(Sweep, HasItsEndOnceWhenTheStepIsADecimal) {
    EXPECT_THAT(steppedValues(0, 0.9, 0.3), ElementsAre(0, 0.3, 0.6, 0.9));
}

TEST(Sweep, RefusesARangeThatMakesNoSense) {
    EXPECT_EQ(refusalOf([] { steppedValues(10, 0, 1); }), "sweep_backwards");
    EXPECT_EQ(refusalOf([] { steppedValues(0, 10, 0); }), "sweep_step");
    EXPECT_EQ(refusalOf([] { steppedValues(0, 1e9, 1); }), "sweep_too_long");
}

TEST(Sweep, SaysWhenAPinHidesTheStat) {
    const ResolvedMatchup resolved = duel("{}", R"({"pinned": {"total_defense": 1}})");
    EXPECT_THAT(codesOf(sweep(resolved, stat(Side::Target, "vit"), {}).flags),
                ElementsAre("pin_hides_sweep"));
}

TEST(Sweep, AChartShadesOnlyWhatIsReallyDead) {
    const Plan plan = example("1-duel");
    const auto chart = [&](const char* attacker, const char* target) {
        const std::array matchups{matchupOf(plan, {.attacker = attacker, .target = target})};
        return chartSweeps(matchups, {stat(Side::Attacker, "dex")}).front();
    };
    EXPECT_EQ(chart("Brasa", "Sombra").limit, 85);
    EXPECT_TRUE(chart("Brasa", "Sombra").deadPastLimit());
    EXPECT_FALSE(chart("Sombra", "Brasa").deadPastLimit()); // it feeds a ninja's attack
}

TEST(Sweep, StopsWhenCancelled) {
    int asked = 0;
    const Sweep swept = sweep(matchupOf(example("1-duel")), stat(Side::Target, "block"),
                              steppedValues(0, 100, 1), [&] { return ++asked > 3; });
    EXPECT_EQ(swept.points.size(), 3U);
}

TEST(Blanks, ABlankDexterityIsListedSinceItTurns400Into507) {
    Plan plan = example("2-guide_normal_hit");
    plan.characters[1].stats["resist_warrior"] = 0;
    EXPECT_THAT(blanksOf(matchupOf(plan)), Not(Contains("dex")));

    plan.characters[1].stats.erase("dex");
    const ResolvedMatchup resolved = matchupOf(plan, {.roll = Roll::Mid});
    EXPECT_EQ(reportHit(resolved).first.mean, 507);
    EXPECT_THAT(blanksOf(resolved), ElementsAre("dex", "max_hp", "block", "defense_pct", "blessing",
                                                "shop_defense", "pet_resist"));
}

TEST(Blanks, WhatTheAttackIgnoresIsNotListed) {
    const std::vector<std::string> blanks =
        blanksOf(duel(R"({"class": "sura"})", "{}", {.attack = "dark_strike"}));
    EXPECT_THAT(blanks, Contains("resist_magic"));
    for (const char* id : {"block", "total_defense", "resist_critical", "resist_warrior"}) {
        EXPECT_THAT(blanks, Not(Contains(id)));
    }
}

} // namespace
} // namespace yunque::test
