#include "tests/support/bags.h"
#include "tests/support/dice.h"

#include <gmock/gmock.h>

namespace yunque::test {
namespace {

constexpr unsigned seedsPerTest = 100;

double mostOf(const SearchRequest& request, const std::vector<FoundSet>& sets,
              const std::string& stat) {
    const StatIndex index = request.objective.rules->info().indexOf(stat);
    double most = -1e9;
    for (const FoundSet& set : sets) {
        most = std::max(most, dressedIn(request, set.items).totals[index]);
    }
    return most;
}

/// On stats that the bag has: what some set reaches, the most that any does, or just past that.
void addMinimums(SearchRequest& request, unsigned seed) {
    Dice dice(seed);
    std::vector<FoundSet> sets;
    forEachSet(request, [&](const std::vector<SetEntry>& items) {
        sets.push_back({0, items});
        return true;
    });
    for (int count = dice.between(1, 3); count > 0 && !sets.empty(); --count) {
        const Item item = dice.pick(request.character.items);
        const std::string stat = item.bonuses.empty() ? maxHpStat : dice.pick(item.bonuses).stat;
        request.atLeast[stat] =
            mostOf(request, dice.oneIn(2) ? sets : std::vector{dice.pick(sets)}, stat) +
            (dice.oneIn(10) ? 1 : 0);
    }
}

void expectTrueShortfall(SearchRequest request, const Shortfall& shortfall) {
    EXPECT_EQ(shortfall.wanted, request.atLeast.at(shortfall.stat));
    EXPECT_LT(shortfall.reachable, shortfall.wanted);
    request.atLeast.erase(shortfall.alone ? request.atLeast.begin()
                                          : request.atLeast.find(shortfall.stat),
                          request.atLeast.end());
    EXPECT_NEAR(shortfall.reachable, mostOf(request, rankEverySet(request), shortfall.stat), 1e-9);
}

/// Scores that tie but for their last bits may be listed either way round.
void expectSameAsExhaustive(const SearchRequest& request) {
    std::vector<FoundSet> expected = rankEverySet(request);
    expected.resize(std::min(expected.size(), static_cast<std::size_t>(request.top)));
    std::ranges::stable_sort(expected, std::greater(), &FoundSet::score);

    const SearchResult found = searchGear(request);
    EXPECT_TRUE(found.proved);
    ASSERT_EQ(found.sets.size(), expected.size());
    for (std::size_t rank = 0; rank < expected.size(); ++rank) {
        ASSERT_EQ(found.sets[rank].score, expected[rank].score) << "rank " << rank;
        ASSERT_TRUE(found.sets[rank].items == expected[rank].items) << "rank " << rank;
    }
    ASSERT_EQ(found.shortfall.has_value(), expected.empty() && !request.atLeast.empty());
    if (found.shortfall) {
        expectTrueShortfall(request, *found.shortfall);
    }
}

class SmallBags : public testing::TestWithParam<unsigned> {};

void expectSameOnSeeds(SearchRequest (*roll)(unsigned), unsigned first, unsigned count) {
    for (unsigned seed = first; seed < first + count; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        SearchRequest request = roll(seed);
        if (seed % 3 == 0) {
            addMinimums(request, seed);
        }
        expectSameAsExhaustive(request);
    }
}

TEST_P(SmallBags, SearchEqualsExhaustiveEnumeration) {
    expectSameOnSeeds(rollSmallRequest, GetParam(), seedsPerTest);
}

TEST_P(SmallBags, SearchByWholeFightsEqualsExhaustiveEnumeration) {
    expectSameOnSeeds(rollSmallFightRequest, GetParam(), seedsPerTest / 2);
}

INSTANTIATE_TEST_SUITE_P(Search, SmallBags, testing::Range(0U, 1000U, seedsPerTest));

TEST(Search, EqualsExhaustiveEnumerationOnABagRolledAsTheBenchmarksAre) {
    expectSameAsExhaustive(requestFor(rollBenchmarkPlan(1, 3), Goal::Edge));
    expectSameAsExhaustive(
        requestFor(rollBenchmarkPlan(2, 3), Goal::Edge, {.attack = rotationAttack}));
}

} // namespace
} // namespace yunque::test
