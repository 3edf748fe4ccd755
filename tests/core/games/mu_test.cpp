// What the cases in tests/data/mu.jsonl do not reach: totals, reflect, advice and stock items.
#include "core/analysis/sweep.h"
#include "core/model/find.h"
#include "core/sheets/item_options.h"
#include "core/sheets/stock_items.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

/// The target wears a piece of `set` in each slot, each with `stats`.
ResolvedMatchup wearing(const std::string& classId, const std::string& set,
                        const std::vector<std::string>& slots, const Json& stats = Json::object()) {
    Json plan = muJson();
    Json& target = plan["characters"][1];
    target["class"] = classId;
    target["gear_sets"] = {{{"name", "PvP"}, {"items", slots}}};
    for (const std::string& slot : slots) {
        target["items"].push_back({{"id", slot}, {"slot", slot}, {"set", set}, {"stats", stats}});
    }
    return matchupOf(planOf(plan));
}

double defenseOf(const ResolvedMatchup& resolved) {
    return totalOf(resolved, Side::Target, "total_defense");
}

HitReport hit(const std::string& attacker, const std::string& target) {
    return reportHit(matchupOf(planOf(muJson(attacker, target))));
}

const GameInfo& muGame() {
    return ruleSet("mu-jewel").info();
}

const StockItem& stock(const std::string& id) {
    return *findBy(muGame().stock, &StockItem::id, id);
}

void addOption(Item& item, const std::string& kindId, const std::string& source) {
    const LineKind& kind = *findBy(muGame().lineKinds, &LineKind::id, kindId);
    const LineOption& option = *findBy(kind.options, &LineOption::source, source);
    restock(muGame(), findStock(muGame().stock, item), item, [&](Item& edited) {
        append(edited.bonuses, linesOf(kind, option, option.firstGrade, edited));
    });
}

TEST(MuTotals, HpFollowsTheClassAndAMonsterHasOnlyWhatIsTyped) {
    const ResolvedMatchup resolved = matchupOf(planOf(muJson(
        R"({"class": "rage_fighter", "level": 11, "stats": {"vit": 125, "hp_pct": 8, "hp": 50}})",
        R"({"class": "monster", "stats": {"hp": 900, "agi": 3000, "defense": 7}})")));
    EXPECT_EQ(totalOf(resolved, Side::Attacker, "max_hp"), 338 + 50); // 313 × 1.08
    EXPECT_EQ(totalOf(resolved, Side::Attacker, "reflect"), 5);
    EXPECT_EQ(totalOf(resolved, Side::Target, "max_hp"), 900);
    EXPECT_EQ(totalOf(resolved, Side::Target, "reduction"), 0);
    EXPECT_EQ(defenseOf(resolved), 7);
}

TEST(MuSets, AGladiatorNeedsNoHelmAndAFighterNoGloves) {
    const std::vector<std::string> noHelm{"armor", "pants", "gloves", "boots"};
    EXPECT_EQ(defenseOf(wearing("magic_gladiator", "dragon", noHelm)), 45000);
    EXPECT_EQ(defenseOf(wearing("rage_fighter", "plate", {"helm", "armor", "pants", "boots"})),
              45000);
    EXPECT_EQ(defenseOf(wearing("dark_knight", "dragon", noHelm)), 0);
}

TEST(MuSets, AnIncompleteOneNamesWhatIsMissingAndWhatItWouldBring) {
    const Message advice =
        flagOf(wearing("dark_knight", "titan", {"armor", "pants", "gloves"}).target.flags,
               "set_incomplete")
            .message;
    EXPECT_EQ(advice.arguments.at("bonus"), Argument(130000.0));
    EXPECT_EQ(advice.arguments.at("missing"),
              Argument(std::vector<Term>{{"slot", "helm"}, {"slot", "boots"}}));
}

TEST(MuSets, SayTheirVerdictAndWhatIsAssumed) {
    const std::vector<std::string> all{"helm", "armor", "pants", "gloves", "boots"};
    EXPECT_THAT(codesOf(wearing("dark_wizard", "legendary", all).target.flags),
                ElementsAre("set_verdict", "set_bonus_assumed"));
    EXPECT_THAT(codesOf(wearing("magic_gladiator", "valiant", all).target.flags),
                ElementsAre("set_unlisted"));
}

TEST(MuSets, TheirTiersAreMarkedOnTheDefenceChart) {
    const ResolvedMatchup resolved = wearing(
        "dark_knight", "dragon", {"helm", "armor", "pants", "gloves", "boots"}, {{"defense", 100}});
    const Sweep line =
        chartSweeps({&resolved, 1}, resolved.rules->defaultCharts(resolved.matchup).at(2)).front();
    ASSERT_EQ(line.milestones.size(), 6U);
    EXPECT_EQ(line.milestones[1].at, line.current);
    EXPECT_EQ(line.milestones.back(), (Milestone{150500, 150000}));
    EXPECT_GT(line.points.back().x, 150500);
}

TEST(MuReflect, BouncesUntilItIsSpent) {
    // 10000 → 3000 → 600 → 180 → 36 → 10 → 2 → 0
    const HitReport report =
        hit(R"({"stats": {"damage_min": 10000, "damage_max": 10000}, "pinned": {"reflect": 20}})",
            R"({"class": "monster", "stats": {"reflect": 30}})");
    const std::vector<SideEffect>& effects = report.hits.front().sideEffects;
    ASSERT_EQ(effects.size(), 2U);
    EXPECT_EQ(effects[0].amount.max, 3190);
    EXPECT_EQ(effects[1].amount.max, 638);
    EXPECT_EQ(report.first.max, 10000);
}

TEST(MuReflect, StopsAfter32Bounces) {
    const HitReport report =
        hit(R"({"stats": {"damage_min": 10, "damage_max": 10}, "pinned": {"reflect": 100}})",
            R"({"class": "monster", "stats": {"reflect": 100}})");
    EXPECT_EQ(report.highlight.value().value, 160);
}

TEST(MuReflect, WarnsWhenTheAttackerWouldDieFirst) {
    const auto flags = [](int ownHp) {
        return codesOf(
            hit(R"({"stats": {"damage_min": 1000, "damage_max": 1000}, "pinned": {"reflect": 0, "max_hp": )" +
                    std::to_string(ownHp) + "}}",
                R"({"class": "monster", "stats": {"reflect": 10, "hp": 50000}})")
                .flags);
    };
    EXPECT_THAT(flags(4900), Contains("reflect_kills_first"));
    EXPECT_THAT(flags(4901), Not(Contains("reflect_kills_first")));
}

TEST(MuReflect, IsAdvisedOnByClass) {
    const auto advice = [](const std::string& classId, const std::vector<std::string>& slots,
                           const Json& stats) {
        return codesOf(wearing(classId, "", slots, stats).target.flags);
    };
    const Json withHp{{"reflect", 5}, {"hp_pct", 4}};
    EXPECT_THAT(advice("dark_knight", {"armor", "pants"}, withHp),
                ElementsAre("reflect_for_class"));
    EXPECT_THAT(advice("summoner", {"armor", "pants"}, withHp), ElementsAre());
    EXPECT_THAT(advice("dark_lord", {"armor", "pants", "boots"}, withHp),
                ElementsAre("reflect_for_class", "reflect_staggers"));
    EXPECT_THAT(
        advice("dark_knight", {"armor", "pants", "boots"}, {{"reflect", 5}, {"reduction", 4}}),
        IsSupersetOf({"reflect_too_many", "reflect_without_hp", "reflect_with_reduction"}));
}

TEST(MuHit, TheLargestStatsAndReductionsDoNotWrap) {
    const std::string most =
        R"({"stats": {"str": 65535, "agi": 65535, "vit": 65535, "damage_min": 65535, "damage_max": 65535, "reduction": 130}})";
    const HitReport report = hit(most, most);
    EXPECT_EQ(report.first.max, 0);
    EXPECT_EQ(flagOf(report.flags, "capped").excess, 35);
}

TEST(MuHit, TheSummaryOfAWideRangeIsItsDistributionsAsWingsAndReductionChange) {
    Plan plan = planOf(muJson(
        R"({"stats": {"damage_min": 15000, "damage_max": 20000, "ignore_defense": 5, "pet_damage": 10}})",
        R"({"stats": {"defense": 16000, "wing_absorb": 57}})"));
    for (const double wings : {61, 62, 900, 61}) {
        for (const double reduction : {25, -13, 0, 7, 99, 33, 25}) {
            plan.characters[0].pinned["wing_damage"] = wings;
            plan.characters[1].pinned["reduction"] = reduction;
            const HitReport report = reportHit(matchupOf(plan));
            const double exact = summarize(report.hits.front().damage).mean;
            EXPECT_NEAR(report.first.mean, exact, 1e-11 * exact) << wings << ' ' << reduction;
        }
    }
}

TEST(MuStock, FollowsLevelAndExcellenceAndKeepsACorrection) {
    Item armor = makeItem(stock("8,1"), 13);
    EXPECT_EQ(armor.stats.at("defense"), 37 + 49);
    addOption(armor, "excellent", "excellent_hp");
    addOption(armor, "excellent", "excellent_rate");
    EXPECT_EQ(armor.stats.at("defense"), 108);

    armor.stats["defense"] += 1000;
    restock(muGame(), &stock("8,1"), armor, [](Item& item) {
        item.upgrade = 0;
        item.bonuses.clear();
    });
    EXPECT_EQ(armor.stats.at("defense"), 1037);
}

TEST(MuStock, WingsPetsAndShieldsHaveTheirOwnCurves) {
    EXPECT_EQ(makeItem(stock("12,36"), 15).stats,
              (StatValues{{"defense", 141}, {"wing_absorb", 69}, {"wing_damage", 69}}));
    EXPECT_EQ(makeItem(stock("13,4"), 21).stats.at("pet_absorb"), 25);
    EXPECT_EQ(makeItem(stock("6,13"), 10).stats,
              (StatValues{{"defense", 24}, {"defense_rate", 91}}));

    Item wings = makeItem(stock("12,5"), 2);
    addOption(wings, "wing", "wing_hp");
    restock(muGame(), &stock("12,5"), wings, [](Item& item) { item.upgrade = 10; });
    EXPECT_EQ(wings.bonuses.at(0).value, 100);
}

TEST(MuStock, HasEverySetThatTheGuideNames) {
    const Json sets = Json::parse(readSource("resources/games/mu/rules/game.json")).at("sets");
    EXPECT_EQ(sets.size(), 47U);
    for (const auto& set : sets.items()) {
        EXPECT_GE(std::ranges::count(muGame().stock, set.key(), &StockItem::set), 4) << set.key();
    }
}

} // namespace
} // namespace yunque::test
