#include "core/analysis/blanks.h"
#include "core/analysis/damage_map.h"
#include "core/analysis/standing.h"
#include "core/analysis/sweep.h"
#include "core/analysis/worth.h"
#include "core/model/find.h"
#include "tests/support/fighters.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

StatIndex indexOf(const char* stat) {
    return metin2Rules().info().indexOf(stat);
}

Objective fightObjective(const Plan& plan, Goal goal) {
    return makeObjective(metin2Rules(), plan.characters[0], std::span(plan.characters).subspan(1),
                         {.attack = rotationAttack}, goal);
}

Weight fightWeight(const char* own, const char* rival, const char* stat) {
    const Plan plan = planOf(workedJson(own, rival));
    const Weights weights = weigh(fightObjective(plan, Goal::Edge), plan.characters[0]);
    return *findBy(weights.stats, &Weight::stat, indexOf(stat));
}

TEST(FightAdvice, EachGoalIsItsSustainedFigure) {
    const Plan plan = planOf(workedJson("warrior", "knight"));
    const auto score = [&](Goal goal) {
        return scoreOf(fightObjective(plan, goal), plan.characters[0]);
    };
    EXPECT_NEAR(score(Goal::Damage), 2307.56, 0.005);
    EXPECT_NEAR(score(Goal::Survival), 5.880, 0.0005);
    EXPECT_NEAR(score(Goal::Edge), 0.7984, 0.00005);
}

TEST(FightAdvice, ALineThatLosesSaysWhy) {
    const Weight mount = fightWeight("warrior", "knight", "horse_level");
    EXPECT_LT(mount.gain, 0);
    EXPECT_EQ(mount.whyLoss, Message{"loss_mounted"});
    EXPECT_EQ(fightWeight("warrior", "knight", "critical").whyLoss, std::nullopt);
}

TEST(FightAdvice, LifeStealThatHealsAllDamageHasNoBoundAndLeavesDefenceNothingToGain) {
    Plan plan = example("7-farming");
    const auto weightOf = [&](const char* stat) {
        const Objective objective = makeObjective(
            plan, {.attacker = "Brasa", .target = "Nine Tails", .attack = rotationAttack},
            Goal::Survival);
        const Weights weights = weigh(objective, characterNamed(plan, "Brasa"));
        return *findBy(weights.stats, &Weight::stat, indexOf(stat));
    };
    EXPECT_TRUE(weightOf("steal_hp").boundless);
    EXPECT_FALSE(weightOf("hp").boundless);

    findBy(plan.characters, &Character::name, "Brasa")->bonuses.push_back({"steal_hp", 30});
    EXPECT_FALSE(weightOf("hp").boundless);
    EXPECT_EQ(weightOf("defense").whyNothing, Message{"gain_unhurt"});
}

TEST(FightAdvice, AgainstSeveralRivalsEdgeIsAGeometricMean) {
    Json json = workedJson("warrior", "knight");
    json["characters"].push_back(workedFighter("blade"));
    const Plan plan = planOf(json);
    EXPECT_NEAR(scoreOf(fightObjective(plan, Goal::Edge), plan.characters[0]),
                std::sqrt(0.7984 * 1.6039), 1e-4);
    EXPECT_NEAR(scoreOf(fightObjective(plan, Goal::Damage), plan.characters[0]),
                (2307.56 + 3591.52) / 2, 0.005);
}

TEST(FightAdvice, WhatOnlyTimeShowsCounts) {
    for (const char* stat : {"attack_speed", "cast_speed", "poison", "steal_hp", "reflect"}) {
        EXPECT_GT(fightWeight("warrior", "knight", stat).gain, 0) << stat;
    }
    EXPECT_GT(fightWeight("shaman", "blade", "int").gain,
              fightWeight("shaman", "blade", "pierce").gain);
    EXPECT_GT(fightWeight("warrior", "mage", "resist_magic").gain,
              5 * fightWeight("warrior", "mage", "block").gain);
}

TEST(FightAdvice, ALineSaysWhereItGoesAndWhyItGainsNothing) {
    EXPECT_THAT(fightWeight("warrior", "mage", "attack_speed").slots,
                ElementsAre("helmet", "shoes"));
    EXPECT_THAT(fightWeight("warrior", "mage", "average_damage").slots, ElementsAre("weapon"));
    EXPECT_THAT(fightWeight("warrior", "mage", "shop_attack").slots, IsEmpty());
    EXPECT_EQ(fightWeight("warrior", "mage", "resist_bell").noGain, NoGain::Unread);
    EXPECT_EQ(fightWeight("warrior", "mage", "hp").noGain, NoGain::Pinned);
    EXPECT_EQ(fightWeight("warrior", "mage", "stun").noGain, NoGain::NotModelled);
}

TEST(FightAdvice, ChartsShowTheResistancesThatMatterAndTheDamageThatTheyStop) {
    const ResolvedMatchup resolved = fightOf(workedJson("blade", "mage"));
    const std::vector<ChartInfo> charts = resolved.rules->defaultCharts(resolved.matchup);
    EXPECT_EQ(charts.at(0).stat, ofTarget(indexOf("resist_dagger")));
    EXPECT_EQ(charts.at(2).stat, ofAttacker(indexOf("resist_magic")));

    for (const auto& [chart, dps] : {std::pair{charts[0], 1503.64}, {charts[2], 2849.73}}) {
        const Sweep line = chartSweeps({&resolved, 1}, chart).front();
        EXPECT_EQ(line.dealer, opposite(chart.stat.side));
        EXPECT_NEAR(line.points.front().damage.mean, dps, 0.005);
        EXPECT_LT(line.points.back().damage.mean, dps / 2);
    }
}

TEST(FightAdvice, AChartTellsACapFromAPlateauAndSaysWhyDefenceHurts) {
    const ResolvedMatchup resolved =
        fightOf(workedJson("mage", "blade", R"({"stats": {"pierce": 90}})"));
    const auto chart = [&](StatRef stat) { return chartSweeps({&resolved, 1}, {stat}).front(); };
    EXPECT_EQ(chart(ofTarget(indexOf("resist_skill"))).limitKind, LimitKind::Cap);
    EXPECT_EQ(chart(ofTarget(indexOf("resist_magic"))).limitKind, LimitKind::Plateau);
    EXPECT_EQ(chart(ofTarget(indexOf("resist_magic"))).limit, 100);
    EXPECT_EQ(chart(ofAttacker(indexOf("skill_damage"))).limit, std::nullopt);
    EXPECT_EQ(chart(ofTarget(indexOf("total_defense"))).note, Message{"defense_pierced"});
    EXPECT_EQ(chart(ofTarget(indexOf("resist_magic"))).note, std::nullopt);
}

TEST(FightAdvice, DexterityIsNotCalledWastedWhileAnAttackGainsFromIt) {
    std::vector<Flag> flags = matchupFlags(fightOf(workedJson("warrior", "shaman")));
    std::erase_if(flags, [](const Flag& flag) { return flag.stat != "dex"; });
    ASSERT_EQ(flags.size(), 1U);
    EXPECT_EQ(flags[0].side, Side::Target);
}

TEST(FightAdvice, TheDamageMapHoldsEachFightAndEveryRival) {
    const ResolvedMatchup resolved = fightOf(workedJson("warrior", "blade"));
    Fighter rival = resolved.matchup.target;
    rival.totals[indexOf("total_defense")] = 1250;
    const DamageMap map = damageMap({&resolved, 1}, {&rival, 1}).value();
    EXPECT_EQ(map.rivals.at(0).y, 1250);
    EXPECT_EQ(map.y.back(), 1300);

    const ResolvedMatchup there = fightOf(workedJson(
        "warrior", "blade", "{}", R"({"pinned": {"total_defense": 200, "resist_sword": 15}})"));
    EXPECT_EQ(map.mean.at(0).at(2 * map.x.size() + 3),
              reportFight(there).sustained.dps(Side::Attacker));
}

TEST(FightAdvice, BothSidesStatsAndFlagsAreThoseOfTheWholeFight) {
    const ResolvedMatchup resolved =
        fightOf(workedJson("blade", "mage", R"({"stats": {"critical": 150}})",
                           R"({"rotation": [], "stats": {"critical": 150}})"));
    const std::vector<StatIndex> read = statsRead(resolved, {}, Side::Attacker);
    EXPECT_THAT(read, testing::IsSupersetOf({indexOf("cast_speed"), indexOf("resist_sword")}));
    EXPECT_THAT(read, Not(Contains(indexOf("resist_magic"))));
    EXPECT_THAT(blanksThatMatter(resolved, Side::Target), Contains(indexOf("steal_hp")));

    // Skills still gain from a critical past 100.
    std::vector<Flag> flags = matchupFlags(resolved);
    std::erase_if(flags, [](const Flag& flag) { return flag.stat != "critical"; });
    ASSERT_EQ(flags.size(), 1U);
    EXPECT_EQ(flags[0].side, Side::Target);
    EXPECT_EQ(flags[0].excess, 50);
}

TEST(FightAdvice, TheGuildsFiguresAreThoseOfEachFight) {
    const Plan plan = planOf(workedJson("warrior", "knight"));
    const MatchupRequest request{.attack = rotationAttack};
    const Matrix matrix = makeMatrix(metin2Rules(), plan.characters, request);
    EXPECT_NEAR(matrix.at(1, 0).cast, 2474.81, 0.005);
    EXPECT_NEAR(matrix.toKill(0, 1), 7.364, 0.0005);
    EXPECT_NEAR(matrix.edge(0, 1), 0.7984, 0.00005);
    EXPECT_EQ(worstMatchup(matrix, 0).value().score, matrix.edge(0, 1));

    const Matchup fight = matchupOf(plan, request).matchup;
    const Standing standing = standingOf(metin2Rules(), fight.attacker, fight.target, request);
    EXPECT_EQ(standing.edge, matrix.edge(0, 1));
    EXPECT_EQ(standing.secondsToDie, matrix.toKill(1, 0));

    Fighter slower = fight.attacker;
    slower.totals[indexOf("attack_speed")] = 100;
    const Gap gap =
        explainGap(metin2Rules(), fight.attacker, slower, fight.target, request, Measure::Dealt);
    ASSERT_EQ(gap.differences.size(), 1U);
    EXPECT_THAT(gap.differences[0].stats, ElementsAre(indexOf("attack_speed")));
}

TEST(FightAdvice, ItIsTheDefaultOnlyWhereTheGameHasItAndNoAttackIsChosen) {
    const auto advised = [](const Json& plan, const MatchupRequest& request) {
        return withAdvisedAttack(planOf(plan), request).attack;
    };
    EXPECT_EQ(advised(duelJson(), {"A", "B"}), rotationAttack);
    EXPECT_EQ(advised(duelJson(), {"A", "B", "", "ambush"}), "");
    EXPECT_EQ(advised(duelJson(R"({"usual_attack": "dash"})"), {"A", "B"}), "");
    EXPECT_EQ(advised(muJson(), {"A", "B"}), rotationAttack);
    EXPECT_EQ(advised(pso2Json(), {"A", "B"}), "");
    EXPECT_EQ(refusalOf([] { fightOf(pso2Json()); }), "no_whole_fights");

    EXPECT_EQ(refusalOf([] { reportHit(fightOf(duelJson())); }), "rotation_is_no_hit");
}

} // namespace
} // namespace yunque::test
