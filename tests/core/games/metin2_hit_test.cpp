#include "core/model/find.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::Contains;
using testing::Not;

/// A bare-handed attacker whose attack value is exactly 1000.
std::string thousand(const std::string& stats = "") {
    return R"({"pinned": {"total_attack": 200}, "stats": {"party_attack": 800)" + stats + "}}";
}

/// A target with no defence and 10,000 HP.
std::string dummy(const std::string& keys = "") {
    return R"({"pinned": {"total_defense": 0, "max_hp": 10000})" + keys + "}";
}

double meanOf(const ResolvedMatchup& resolved) {
    return reportHit(resolved).first.mean;
}

TEST(Metin2Hit, RatingIsInSinglePrecision) {
    const auto rated = [](int attack, int targetDexterity) {
        const ResolvedMatchup resolved =
            duel(R"({"stats": {"dex": 90}, "pinned": {"total_attack": )" +
                     std::to_string(attack + 200) + "}}",
                 R"({"stats": {"dex": )" + std::to_string(targetDexterity) + "}}");
        const HitReport report = reportHit(resolved);
        return findBy(report.steps, &Step::id, "rated_attack")->result - 200;
    };
    EXPECT_EQ(rated(560, 60), 408); // doubles give 409
    EXPECT_EQ(rated(1000, 90), 700);
}

TEST(Metin2Hit, MoreDefenceCanMeanMoreDamageTaken) {
    const std::string piercing = thousand(R"(, "pierce": 100)");
    EXPECT_EQ(meanOf(duel(piercing, R"({"pinned": {"total_defense": 500}})")), 1000);
    EXPECT_EQ(meanOf(duel(piercing, R"({"pinned": {"total_defense": 5000}})")), 5003);
}

TEST(Metin2Hit, FullResistanceDoesNothingAndNeverKills) {
    for (const char* resistance : {"100", "130"}) {
        const ResolvedMatchup resolved =
            duel("{" + wielding("sword", R"({"weapon_min": 100, "weapon_max": 140})") + "}",
                 std::string(R"({"stats": {"resist_sword": )") + resistance + "}}");
        const HitReport report = reportHit(resolved);
        EXPECT_EQ(report.first.min, 0);
        EXPECT_EQ(report.first.max, 0);
        EXPECT_FALSE(reportKill(resolved, report.hits).odds);
    }
}

TEST(Metin2Hit, FinalResistanceStopsAt99) {
    EXPECT_EQ(meanOf(duel(thousand(), dummy(R"(, "stats": {"resist_average": 150})"))), 10);
}

TEST(Metin2Hit, TargetsBuffsChangeNormalHits) {
    const auto under = [](const std::string& buff) {
        return meanOf(
            duel(thousand(), dummy(R"(, "buffs": [{"level": "P", "id": )" + buff + "}]")));
    };
    EXPECT_EQ(under(R"("berserk")"), 1310);
    EXPECT_EQ(under(R"("fear")"), 700);
    EXPECT_EQ(under(R"("dark_protection")"), 667);
    EXPECT_EQ(under(R"("blessing", "caster": {"int": 120})"), 560); // ⟦41 · 3 / 2.75⟧ = 44
}

TEST(Metin2Hit, ReflectLifeStealAndPoisonStandBesideTheHit) {
    const HitReport report =
        reportHit(duel(thousand(R"(, "steal_hp": 10, "poison": 8, "critical": 100)"),
                       dummy(R"(, "stats": {"reflect": 20, "block": 50, "resist_poison": 10})")));
    EXPECT_EQ(report.hits[0].damage, (Distribution{{0, 0.5}, {2000, 0.5}}));

    const auto expectEffect = [&](const char* id, double chance, double amount) {
        const SideEffect* effect = findBy(report.hits[0].sideEffects, &SideEffect::id, id);
        ASSERT_NE(effect, nullptr) << id;
        EXPECT_DOUBLE_EQ(effect->chance, chance) << id;
        EXPECT_EQ(effect->amount.mean, amount) << id;
    };
    expectEffect("reflect", 0.5, 200);   // before the critical
    expectEffect("steal_hp", 0.05, 200); // after it
    expectEffect("poison", 0.08, 4000);
}

SideEffect effectOf(const ResolvedMatchup& resolved, const char* id) {
    const std::vector<SideEffect> effects = reportHit(resolved).hits[0].sideEffects;
    const SideEffect* effect = findBy(effects, &SideEffect::id, id);
    return effect == nullptr ? SideEffect{} : *effect;
}

TEST(Metin2Hit, PoisonTakesLessOftenOnAHigherLevelAndMeetsDarkProtection) {
    const auto poisonOn = [](const std::string& keys) {
        return effectOf(duel(thousand(R"(, "poison": 50)"), dummy(keys)), "poison");
    };
    EXPECT_DOUBLE_EQ(poisonOn(R"(, "level": 90)").chance, 0.5);
    EXPECT_DOUBLE_EQ(poisonOn(R"(, "level": 104)").chance, 0.25);
    EXPECT_DOUBLE_EQ(poisonOn(R"(, "level": 107)").chance, 0.025);
    EXPECT_EQ(poisonOn(R"(, "level": 108)").chance, 0);
    EXPECT_EQ(poisonOn(R"(, "buffs": [{"id": "dark_protection"}])").amount.mean, 3340);
}

TEST(Metin2Hit, SomeSkillsPoisonOrBurnWhateverTheStatPoison) {
    const std::string caster = R"({"stats": {"int": 120, "poison": 100}})";
    const SideEffect cloud =
        effectOf(duel(caster, dummy(), {.attack = "poisonous_cloud"}), "poison");
    EXPECT_DOUBLE_EQ(cloud.chance, 0.75);
    EXPECT_EQ(cloud.amount.mean, 5000);
    EXPECT_EQ(effectOf(duel(caster, dummy(), {.attack = "dash"}), "poison").chance, 0);

    const SideEffect roar = effectOf(duel(caster, dummy(), {.attack = "dragons_roar"}), "burning");
    EXPECT_DOUBLE_EQ(roar.chance, 0.3);
    EXPECT_EQ(roar.amount.mean, 5 * 850);
}

TEST(Metin2Hit, WhatIsReflectedMeetsTheAttackersLastModifiers) {
    const std::string attacker =
        R"({"pinned": {"total_attack": 200}, "stats": {"party_attack": 800},
        "buffs": [{"id": "dark_protection"}]})";
    const ResolvedMatchup resolved =
        duel(attacker, dummy(R"(, "stats": {"reflect": 30, "shop_attack": 10})"));
    EXPECT_EQ(effectOf(resolved, "reflect").amount.mean, 220);
    const std::vector<Step> steps = reportHit(resolved).steps;
    EXPECT_EQ(findBy(steps, &Step::id, "reflect")->result, 220);
}

TEST(Metin2Hit, ASkillUnderThreeRollsOneToFiveAndARiderMayNotCastIt) {
    const MatchupRequest claw{.attack = "lightning_claw", .situation = {{"chain", "8"}}};
    const HitReport report = reportHit(duel(R"({"stats": {"horse_level": 1}})", dummy(), claw));
    EXPECT_EQ(report.first.min, 1);
    EXPECT_EQ(report.first.max, 5);
    EXPECT_THAT(codesOf(report.flags), Contains("skill_mounted"));
}

TEST(Metin2Hit, ShopEffectsAreCappedOnTheHitShown) {
    const HitReport report = reportHit(
        duel(thousand(R"(, "shop_attack": 30)"), dummy(R"(, "stats": {"shop_defense": 25})")));
    EXPECT_EQ(report.first.mean, 800 + 160);

    const Flag* saved = findBy(report.flags, &Flag::stat, "shop_defense");
    ASSERT_NE(saved, nullptr);
    EXPECT_EQ(saved->excess, 50);
    EXPECT_EQ(findBy(report.flags, &Flag::stat, "shop_attack")->excess, 10);
}

TEST(Metin2Hit, CriticalSaturatesOnlyPastTheTargetsResistance) {
    const auto flagsAgainst = [](const std::string& resistance) {
        return reportHit(duel(thousand(R"(, "critical": 120)"),
                              dummy(R"(, "stats": {"resist_critical": )" + resistance + "}")))
            .flags;
    };
    const std::vector<Flag> offset = flagsAgainst("20");
    EXPECT_EQ(findBy(offset, &Flag::stat, "critical"), nullptr);
    const std::vector<Flag> wasted = flagsAgainst("5");
    EXPECT_EQ(findBy(wasted, &Flag::stat, "critical")->excess, 15);
}

TEST(Metin2Hit, TheTargetsDexteritySaturatesByTheAttackersLevel) {
    const auto limitsAgainst = [](const std::string& level) {
        std::vector<double> limits;
        for (const Flag& flag :
             reportHit(duel(R"({"level": )" + level + "}", R"({"stats": {"dex": 100}})")).flags) {
            if (flag.stat == "dex") {
                limits.push_back(flag.limit.value());
            }
        }
        return limits;
    };
    EXPECT_THAT(limitsAgainst("120"), testing::ElementsAre(75));
    EXPECT_THAT(limitsAgainst("100"), testing::ElementsAre(85));
    EXPECT_THAT(limitsAgainst("60"), testing::IsEmpty());
}

TEST(Metin2Hit, ACastIsTheSumOfItsHits) {
    const HitReport report = reportHit(duel(thousand(), dummy(), {.attack = "three_way_cut"}));
    EXPECT_EQ(report.hitCount, 3);
    EXPECT_EQ(report.first.mean, 1100 + 625);
    EXPECT_EQ(report.cast.mean, 3 * 1725);
}

TEST(Metin2Hit, ASkillWithoutALevelCountsAtPAndSaysSo) {
    const MatchupRequest dash{.attack = "dash"};
    const ResolvedMatchup unset = duel("{}", dummy(), dash);
    const ResolvedMatchup atP = duel(R"({"skills": {"dash": "P"}})", dummy(), dash);
    EXPECT_EQ(meanOf(unset), meanOf(atP));
    EXPECT_THAT(codesOf(unset.flags), Contains("level_assumed"));
    EXPECT_THAT(codesOf(atP.flags), Not(Contains("level_assumed")));
}

TEST(Metin2Hit, WhatTheGameForbidsIsFlaggedAndComputed) {
    const ResolvedMatchup resolved = duel(thousand(), dummy(), {.attack = "fire_arrow"});
    EXPECT_GT(meanOf(resolved), 1000);
    EXPECT_THAT(codesOf(resolved.flags),
                testing::IsSupersetOf({"skill_other_class", "skill_needs_weapon"}));
    EXPECT_THAT(codesOf(duel(R"({"branch": "mental"})", "{}", {.attack = "dash"}).flags),
                Contains("skill_other_branch"));
}

TEST(Metin2Hit, PaceFollowsWeaponSpeedAndCooldown) {
    const auto pace = [](const std::string& keys, const std::string& attack = "") {
        return reportHit(duel("{" + keys + "}", "{}", {.attack = attack}))
            .pace.value()
            .castsPerSecond;
    };
    EXPECT_DOUBLE_EQ(pace(wielding("sword", R"({"attack_speed": 50})")), 2.1);
    EXPECT_DOUBLE_EQ(pace(wielding("dagger", R"({"attack_speed": 400})")), 2.1 * 2.5);
    EXPECT_DOUBLE_EQ(pace(wielding("bow", "{}") + R"(, "sex": "female")"), 0.9);
    EXPECT_DOUBLE_EQ(pace(wielding("bow", "{}")), 0.6);
    EXPECT_DOUBLE_EQ(pace(R"("stats": {"cast_speed": 50})", "dash"), 1 / 7.92);
    EXPECT_DOUBLE_EQ(pace(R"("stats": {"cast_speed": -25})", "dash"), 1 / 15.0);
    EXPECT_DOUBLE_EQ(pace(R"("stats": {"cast_speed": 50})", "flame_spirit"), 1 / 3.0);
    EXPECT_FALSE(reportHit(duel("{}", "{}")).pace);
}

TEST(Metin2Hit, RefusesMoreRollsThanItCanEnumerate) {
    const ResolvedMatchup resolved =
        duel("{" + wielding("sword", R"({"weapon_max": 5000000})") + "}", "{}");
    EXPECT_EQ(refusalOf([&] { reportHit(resolved); }), "too_many_rolls");
}

} // namespace
} // namespace yunque::test
