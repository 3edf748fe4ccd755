#include "tests/support/bags.h"
#include "tests/support/plans.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

using testing::ElementsAre;

/// One text for each set, such as "sword ring".
std::vector<std::string> namesOf(const SearchResult& result) {
    std::vector<std::string> names;
    for (const FoundSet& set : result.sets) {
        std::string& name = names.emplace_back();
        for (const SetEntry& entry : set.items) {
            name += (name.empty() ? "" : " ") + entry.item;
        }
    }
    return names;
}

SearchRequest warriorWith(const std::string& items, const MatchupRequest& matchup = {}) {
    const Plan plan = planOf(duelJson(R"({"stats": {"str": 90}, "items": )" + items + "}"));
    return requestFor(plan, Goal::Damage, matchup);
}

SearchRequest threeRings() {
    return warriorWith(R"([{"id": "a", "slot": "ring", "stats": {"attack": 10, "hp": 500}},
                           {"id": "b", "slot": "ring", "stats": {"attack": 20, "hp": 100}},
                           {"id": "c", "slot": "ring", "stats": {"attack": 40, "block": 5}}])");
}

TEST(Search, ListsEachPairOfRingsOnce) {
    const SearchResult result = searchGear(threeRings());
    EXPECT_THAT(namesOf(result), ElementsAre("b c", "a c", "a b"));
    EXPECT_EQ(result.combinations, 3);
    EXPECT_EQ(result.progress, 1);
}

TEST(Search, FindsTheOneSetThatJustReachesAMinimum) {
    SearchRequest request = threeRings();
    request.top = 1;
    request.atLeast = {{"hp", 600}};
    EXPECT_THAT(namesOf(searchGear(request)), ElementsAre("a b"));
}

TEST(Search, SaysHowFarAStatCanGoBesideTheOtherMinimums) {
    SearchRequest request = threeRings();
    request.atLeast = {{"block", 5}, {"hp", 600}};
    EXPECT_THAT(searchGear(request).shortfall.value(), testing::FieldsAre("hp", 600, 500, false));

    request.atLeast["hp"] = 601;
    EXPECT_THAT(searchGear(request).shortfall.value(), testing::FieldsAre("hp", 601, 600, true));
}

TEST(Search, LeavesOutWeaponsThatTheClassCannotUse) {
    const SearchResult result = searchGear(warriorWith(R"([
        {"id": "bell", "slot": "weapon", "type": "bell", "stats": {"attack": 900}},
        {"id": "sword", "slot": "weapon", "type": "sword"}])"));
    EXPECT_THAT(namesOf(result), ElementsAre("sword"));
    EXPECT_THAT(codesOf(result.flags), ElementsAre("left_out_for_class"));
}

TEST(Search, LeavesOutWeaponsThatTheSkillCannotBeUsedWith) {
    const Plan plan = planOf(duelJson(R"({"class": "ninja", "items": [
        {"id": "dagger", "slot": "weapon", "type": "dagger", "stats": {"attack": 900}},
        {"id": "bow", "slot": "weapon", "type": "bow"}]})"));
    const SearchResult result = searchGear(requestFor(plan, Goal::Damage, {.attack = "spark"}));
    EXPECT_THAT(namesOf(result), ElementsAre("bow"));
    EXPECT_THAT(codesOf(result.flags), ElementsAre("left_out_for_attack"));
}

TEST(Search, PrefersACompleteSetToBetterPiecesOfSeveral) {
    Json plan = muJson("{}", R"({"stats": {"damage_min": 90000, "damage_max": 90000}})");
    for (const std::string slot : {"helm", "armor", "pants", "gloves", "boots"}) {
        Json& items = plan["characters"][0]["items"];
        items.push_back({{"id", slot}, {"slot", slot}, {"stats", {{"defense", 1}}}});
        items.push_back({{"id", "brass-" + slot}, {"slot", slot}, {"set", "brass"}});
    }
    EXPECT_EQ(namesOf(searchGear(requestFor(planOf(plan), Goal::Survival))).at(0),
              "brass-helm brass-armor brass-pants brass-gloves brass-boots");
}

TEST(Search, AnEmptyBagHasTheEmptySet) {
    EXPECT_THAT(namesOf(searchGear(warriorWith("[]"))), ElementsAre(""));
}

TEST(Search, RefusesABadTopStatSlotOrSet) {
    const auto refusalAfter = [](const auto& spoil) {
        SearchRequest request = threeRings();
        spoil(request);
        return refusalOf([&] { searchGear(request); });
    };
    EXPECT_EQ(refusalAfter([](SearchRequest& r) { r.top = 0; }), "bad_top");
    EXPECT_EQ(refusalAfter([](SearchRequest& r) { r.atLeast["luck"] = 1; }), "unknown_stat");
    EXPECT_EQ(refusalAfter([](SearchRequest& r) { r.lockedSlots = {"x"}; }), "unknown_locked_slot");
    EXPECT_EQ(refusalAfter([](SearchRequest& r) { r.set = "none"; }), "unknown_set");
}

TEST(Search, IsNotProvedWhenCancelledOrOutOfTime) {
    SearchRequest request = threeRings();
    EXPECT_FALSE(searchGear(request, [] { return true; }).proved);
    request.seconds = 0;
    EXPECT_FALSE(searchGear(request).proved);
}

TEST(Search, StreamsTheBestSoFarAndKeepsItWhenCancelled) {
    // Each set takes milliseconds to score against this attack, so the search would last seconds.
    Plan plan = rollBenchmarkPlan(1, 50);
    plan.characters[1].stats["int"] = 200;
    plan.characters[1].stats["magic_max"] = 150;
    SearchRequest request = requestFor(plan, Goal::Edge, {.targetAttack = "summon_lightning"});
    request.top = mostFoundSets;

    SearchResult last;
    const SearchResult result = searchGear(
        request, [&] { return !last.sets.empty(); },
        [&](const SearchResult& soFar) { last = soFar; });
    ASSERT_FALSE(last.sets.empty());
    EXPECT_FALSE(last.proved);
    EXPECT_FALSE(result.proved);
    EXPECT_GE(result.sets.at(0).score, last.sets[0].score);
}

TEST(Search, GivesTheSameSetsOnAnyNumberOfThreads) {
    for (const Goal goal : {Goal::Damage, Goal::Edge}) {
        SearchRequest request = requestFor(rollBenchmarkPlan(2, 30), goal);
        const SearchResult alone = searchGear(request);
        request.threads = 4;
        EXPECT_EQ(namesOf(searchGear(request)), namesOf(alone));
    }
}

TEST(Search, DoesNotEnumerateSetsThatAllTie) {
    Plan plan = rollBenchmarkPlan(1, 50);
    plan.characters[1].stats["block"] = 100;
    const SearchResult result = searchGear(requestFor(plan, Goal::Damage));
    EXPECT_EQ(result.sets.size(), 10);
    EXPECT_EQ(result.nodes, 1);
}

/// Counts differ a little with the platform's logarithm, so each limit is a fifth above its count.
TEST(Search, ProvesTheBenchmarkWithinItsNodeCount) {
    const auto nodesFor = [](const Plan& plan, Goal goal) {
        const SearchResult result = searchGear(requestFor(plan, goal));
        EXPECT_TRUE(result.proved);
        return result.nodes;
    };
    Plan plan = rollBenchmarkPlan(1, 200);
    EXPECT_LE(nodesFor(plan, Goal::Damage), 40);
    EXPECT_LE(nodesFor(plan, Goal::Edge), 810);

    Character archer = plan.characters[1];
    archer.name = "C";
    archer.items[0].type = "bow";
    plan.characters.push_back(archer);
    EXPECT_LE(nodesFor(plan, Goal::Edge), 1340);
}

} // namespace
} // namespace yunque::test
