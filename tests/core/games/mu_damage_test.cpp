#include "core/analysis/fight.h"
#include "core/analysis/hit_report.h"
#include "core/analysis/option_trial.h"
#include "core/design/stat_points.h"
#include "core/edits/copying.h"
#include "core/edits/gear_edits.h"
#include "core/edits/shown_totals.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/model/plan_json.h"
#include "core/sheets/make_sheet.h"
#include "tests/support/bags.h"
#include "tests/support/plans.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

namespace yunque::test {
namespace {

using Ends = std::pair<double, double>;

/// "A" with these stats, wearing these items, on a monster without defence.
Json muWearing(const std::string& classId, int level, std::array<int, 4> stats,
               const std::string& items) {
    Json plan = muJson("{}", R"({"class": "monster", "stats": {"hp": 1000000}})");
    Json& own = plan["characters"][0];
    own["class"] = classId;
    own["level"] = level;
    own["stats"] = {{"str", stats[0]}, {"agi", stats[1]}, {"vit", stats[2]}, {"ene", stats[3]}};
    own["items"] = Json::parse(items);
    own["gear_sets"] = Json::parse(R"([{"name": "one", "items": []}])");
    for (Json& item : own["items"]) {
        item["id"] = item["slot"];
        own["gear_sets"][0]["items"].push_back(item["id"]);
    }
    return plan;
}

Ends rolledIn(const Plan& plan, const MatchupRequest& request = {}) {
    const ResolvedMatchup resolved = matchupOf(plan, request);
    const std::vector<Step> steps = resolved.rules->steps(resolved.matchup, {});
    const std::vector<double>& ends = findBy(steps, &Step::id, "roll")->working.numbers;
    return {ends.at(0), ends.at(1)};
}

Json typedFighter() {
    Json plan = muWearing(
        "rage_fighter", 400, {30000, 20000, 25000, 10000},
        R"([{"slot": "weapon", "catalog_id": "0,34", "upgrade": 9, "stats": {"weapon_min": 122, "weapon_max": 128}}])");
    plan["characters"][0]["stats"].update({{"damage_min", 150000}, {"damage_max", 200000}});
    return plan;
}

/// The second of the worked fighters.
void rearm(Character& fighter) {
    fighter.stats["str"] = 32000;
    fighter.items.push_back(
        {.id = "star",
         .slot = "weapon",
         .catalogId = "0,35",
         .upgrade = 13,
         .stats = {{"weapon_min", 196}, {"weapon_max", 202}, {"damage_pct", 2}}});
    fighter.gearSets[0].items = {{"star"}, {"weapon", "offhand"}};
}

TEST(MuDamage, AKnightWithTwoSwordsHasTheWorkedRange) {
    const Json json = muWearing("dark_knight", 400, {2000, 1000, 500, 800}, R"([
{"slot": "weapon", "catalog_id": "0,22", "upgrade": 13, "stats": {"weapon_min": 196, "weapon_max": 209, "level_damage": 1, "damage_pct": 2, "added_max": 29},
 "bonuses": [{"stat": "added_damage", "value": 16, "kind": "additional"}, {"stat": "added_damage", "value": 200, "kind": "380", "source": "weapon_380"}]},
{"slot": "offhand", "catalog_id": "0,20", "upgrade": 9, "stats": {"weapon_min": 134, "weapon_max": 142, "added_damage": 12}},
{"slot": "wings", "stats": {"added_damage": 16}}, {"slot": "pendant", "stats": {"damage_pct": 2}}])");
    Plan plan = planOf(json);
    EXPECT_EQ(rolledIn(plan), Ends(608, 842));
    EXPECT_EQ(rolledIn(plan, {.attack = "death_stab"}), Ends(678, 947));
    EXPECT_EQ(outlineHit(matchupOf(plan, {.attack = "death_stab"})).first.max, 947 * 280 / 100);

    plan.characters[1].classId = "elf";
    EXPECT_EQ(outlineHit(matchupOf(plan)).first.max, 842 - 42 + 200);
}

TEST(MuDamage, AnElfAWizardAndASummonerHaveTheWorkedRanges) {
    const Plan elf = planOf(muWearing("elf", 380, {500, 2500, 300, 200}, R"([
{"slot": "weapon", "catalog_id": "4,21", "upgrade": 11, "stats": {"weapon_min": 248, "weapon_max": 271, "added_damage": 16, "damage_pct": 2, "skill_damage": 16}},
{"slot": "pendant", "stats": {"level_damage": 1}}, {"slot": "ring", "stats": {"damage_pct": 10}}])"));
    EXPECT_EQ(rolledIn(elf), Ends(756, 1113));
    EXPECT_EQ(rolledIn(elf, {.attack = "penetration"}), Ends(842, 1234));

    const Plan wizard = planOf(muWearing("dark_wizard", 400, {300, 800, 400, 3000}, R"([
{"slot": "weapon", "catalog_id": "5,12", "upgrade": 13, "stats": {"magic_power": 206, "added_damage": 16, "level_damage": 1, "damage_pct": 2},
 "bonuses": [{"stat": "added_damage", "value": 31, "kind": "harmony", "source": "harmony_wizardry"}]},
{"slot": "wings", "stats": {"added_damage": 12}}, {"slot": "pendant", "stats": {"damage_pct": 2}}])"));
    EXPECT_EQ(rolledIn(wizard), Ends(980, 1971));
    EXPECT_EQ(rolledIn(wizard, {.attack = "evil_spirit"}), Ends(1083, 2125));

    const Plan summoner = planOf(muWearing("summoner", 350, {300, 600, 300, 2500}, R"([
{"slot": "weapon", "catalog_id": "5,19", "upgrade": 9, "stats": {"magic_power": 137, "added_damage": 16}},
{"slot": "offhand", "catalog_id": "5,22", "upgrade": 7, "stats": {"magic_power": 80, "added_damage": 12}},
{"slot": "pendant", "stats": {"damage_pct": 2}}])"));
    EXPECT_EQ(rolledIn(summoner, {.situation = {{"damage_kind", "curse"}}}), Ends(445, 980));
    EXPECT_EQ(rolledIn(summoner, {.attack = "requiem"}), Ends(545, 1130));
}

TEST(MuDamage, ATypedRangeStaysForItsSetAndIsScaledForOtherGearAfterSavingToo) {
    Plan plan = planOf(typedFighter());
    EXPECT_EQ(rolledIn(plan), Ends(150000, 200000));
    EXPECT_EQ(plan.characters[0].typedAt, (TypedAt{6073, 8211}));

    rearm(plan.characters[0]);
    EXPECT_EQ(rolledIn(plan), Ends(191445, 276555));
    EXPECT_EQ(rolledIn(planOf(Json::parse(writePlan(plan)))), Ends(191445, 276555));
    EXPECT_THAT(codesOf(outlineHit(matchupOf(plan)).flags), testing::Contains("range_estimated"));
}

TEST(MuDamage, ASetWithoutARangeScalesThatOfTheFirstSetWithOne) {
    Plan plan = planOf(typedFighter());
    Character& fighter = plan.characters[0];
    const RuleSet& rules = rulesOf(plan);
    typeSetFigure(rules, fighter, rules.info().setFigures[0], std::nullopt);
    typeSetFigure(rules, fighter, rules.info().setFigures[0], ShownFigure{6073, 8211 * 2});
    addGearSet(fighter, {"bare hands"});

    const Ends bare(6073 - 122, 2 * (8211 - 128));
    EXPECT_EQ(rolledIn(plan), bare);
    fighter = dressedIn(fighter);
    EXPECT_EQ(rolledIn(plan), bare);
}

TEST(MuDamage, ARangeThatIsBeingCopiedStaysWhateverIsEnteredAfterIt) {
    Plan plan = planOf(typedFighter());
    Character& fighter = plan.characters[0];
    copyRange(rulesOf(plan), fighter, rulesOf(plan).info().setFigures[0],
              ShownFigure{90000, 120000});
    const Character before = fighter;
    rearm(fighter);
    holdCopiedTotals(rulesOf(plan), before, fighter);
    EXPECT_EQ(rolledIn(plan), Ends(90000, 120000));
}

TEST(MuDamage, ARangeCopiedBeforeTheStatsIsScaledOnceTheyAreIn) {
    Plan plan = planOf(muWearing("rage_fighter", 400, {0, 0, 0, 0}, "[]"));
    Character& fighter = plan.characters[0];
    copyRange(rulesOf(plan), fighter, rulesOf(plan).info().setFigures[0],
              ShownFigure{90000, 120000});
    const Character before = fighter;
    fighter.stats["str"] = 30000;
    holdCopiedTotals(rulesOf(plan), before, fighter);
    EXPECT_EQ(rolledIn(plan), Ends(90000, 120000));

    fighter.stats["str"] = 45000;
    EXPECT_EQ(rolledIn(plan).second, 180000);
}

TEST(MuDamage, StatPointsKeepVitalityUnderAHighRateServersHp) {
    Plan plan = planOf(typedFighter());
    Character& fighter = plan.characters[0];
    typeShownTotal(rulesOf(plan), fighter, rulesOf(plan).info().indexOf(maxHpStat), 3500000);
    const std::vector rivals{plan.characters[1]};
    const Spread spread = bestSpread(
        makeObjective(rulesOf(plan), fighter, rivals, {.attack = normalAttack}, Goal::Damage),
        fighter);
    EXPECT_EQ(spread.points.at("vit"), fighter.stats.at("vit"));
    EXPECT_EQ(spread.points.at("agi"), 2000);
}

TEST(MuDamage, ARangeTypedWithoutStatsIsNotScaled) {
    Plan plan = planOf(muJson(R"({"stats": {"damage_min": 500, "damage_max": 600}})"));
    plan.characters[0].stats["str"] = 5000;
    EXPECT_EQ(rolledIn(plan), Ends(500, 600));
}

TEST(MuDamage, TheSearchTakesTheStrongerWeaponAndAmongEqualsKeepsWhatIsWorn) {
    Plan plan = planOf(typedFighter());
    std::vector<Item>& bag = plan.characters[0].items;
    Item twin = bag[0];
    twin.id = "twin";
    bag.insert(bag.begin(), twin);
    EXPECT_EQ(searchGear(requestFor(plan, Goal::Damage)).sets[0].items[0].item, "weapon");

    bag[0].stats["weapon_max"] += 40;
    EXPECT_EQ(searchGear(requestFor(plan, Goal::Damage)).sets[0].items[0].item, "twin");
}

TEST(MuRounds, ASideLosesTheOthersHitAndAllThatIsReflectedToIt) {
    const Plan plan = planOf(muJson(
        R"({"stats": {"damage_min": 9000, "damage_max": 12345, "reflect": 20, "critical": 20, "double_damage": 7, "defense": 3500, "hp": 80000}})",
        R"({"stats": {"damage_min": 3000, "damage_max": 7000, "reflect": 35, "rate": 20, "reduction": 11, "ignore_defense": 9, "hp": 90000}})"));
    const Hit dealt = reportHit(matchupOf(plan)).hits[0];
    const Hit taken = reportHit(matchupOf(plan, {.attacker = "B", .target = "A"})).hits[0];
    const auto beside = [](const Hit& hit, const char* id) {
        const SideEffect* effect = findBy(hit.sideEffects, &SideEffect::id, id);
        return effect->chance * effect->amount.mean;
    };

    const ResolvedMatchup resolved = matchupOf(plan, {.attack = rotationAttack});
    const Sustained fight = sustainedOf(*resolved.rules, resolved.matchup);
    const double theirLoss =
        summarize(dealt.damage).mean + beside(dealt, "rebound") + beside(taken, "reflect");
    const double ownLoss =
        summarize(taken.damage).mean + beside(taken, "rebound") + beside(dealt, "reflect");
    EXPECT_NEAR(fight.dps(Side::Attacker), theirLoss, 1e-7);
    EXPECT_NEAR(fight.edge(), fight.hp.attacker / ownLoss / (fight.hp.target / theirLoss), 1e-10);
}

TEST(MuRounds, EachOptionIsTriedAloneOnTheWornPieces) {
    const Plan plan = example("mu/examples/1-duel");
    const Objective objective = requestFor(plan, Goal::Edge, {.attack = rotationAttack}).objective;
    const std::vector<OptionTrial> trials = tryOptions(objective, plan.characters[0]);
    const auto reflectWith = [&](const char* option, std::size_t pieces) {
        return std::ranges::find_if(trials,
                                    [&](const OptionTrial& one) {
                                        return one.option == option && one.pieces == pieces;
                                    })
            ->totals[rulesOf(plan).info().indexOf("reflect")];
    };
    EXPECT_EQ(reflectWith("excellent_reflect", 3), 20);
    EXPECT_EQ(reflectWith("excellent_rate", 3), 5);
}

TEST(MuRounds, ANewCoefficientLeavesTypedTotalsAsTheyWere) {
    Plan plan = planOf(muJson(R"({"stats": {"str": 10000, "reduction": 20}})"));
    const RuleSet& before = rulesOf(plan);
    plan.serverRules = writeServerRules(plan.ruleSet, {{"/coefficients/reduction/str", 0.001}});
    keepTotalsUnder(before, rulesOf(plan), plan.characters[0]);
    EXPECT_EQ(totalOf(matchupOf(plan), Side::Attacker, "reduction"), 25);
    plan.characters[0].stats["str"] += 2000;
    EXPECT_EQ(totalOf(matchupOf(plan), Side::Attacker, "reduction"), 27);
}

} // namespace
} // namespace yunque::test
