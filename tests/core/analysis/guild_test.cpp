#include "core/analysis/pairing.h"
#include "core/analysis/standing.h"
#include "core/sheets/make_sheet.h"
#include "tests/support/plans.h"
#include "tests/support/property.h"

#include <gmock/gmock.h>

#include <numeric>

namespace yunque::test {
namespace {

Plan guild(std::size_t members) {
    Plan plan = example("5-war");
    plan.characters.resize(members);
    return plan;
}

Fighter fighterOf(const Character& character) {
    return makeSheet(metin2Rules(), character).fighter;
}

TEST(Matrix, HoldsTheMeanThatEachHitHas) {
    const Plan plan = guild(4);
    const Matrix matrix = makeMatrix(metin2Rules(), plan.characters, {});
    for (std::size_t cell = 0; cell < 16; ++cell) {
        const HitReport hit = outlineHit(
            resolveMatchup(plan, {plan.characters[cell / 4].name, plan.characters[cell % 4].name}));
        EXPECT_EQ(matrix.cells[cell].first, hit.first.mean);
        EXPECT_EQ(matrix.cells[cell].cast, hit.cast.mean);
    }
    EXPECT_NEAR(matrix.edge(0, 1) * matrix.edge(1, 0), 1, 1e-12);
}

TEST(Matrix, HasNoFigureWhereTheAttackerLacksTheAttack) {
    const Matrix matrix =
        makeMatrix(metin2Rules(), planOf(duelJson()).characters, {.attack = "dash"});
    EXPECT_GT(matrix.at(0, 1).first, 0);
    EXPECT_TRUE(std::isnan(matrix.at(1, 0).first));
    EXPECT_EQ(refusalOf([] { makeMatrix(metin2Rules(), {}, {.attack = "dance"}); }),
              "unknown_attack");
}

TEST(Matrix, UsesEarlierCellsOnlyForThoseWhoHaveNotChanged) {
    Plan plan = guild(3);
    const MatchupRequest normal{.attack = normalAttack};
    Matrix earlier = makeMatrix(metin2Rules(), plan.characters, normal);
    std::ranges::fill(earlier.cells, Matrix::Cell{-1, -1});
    plan.characters[2].level -= 1;

    const Matrix later = makeMatrix(metin2Rules(), plan.characters, normal, {&earlier});
    EXPECT_EQ(later.at(0, 1).cast, -1);
    EXPECT_GT(later.at(0, 2).cast, 0);
    EXPECT_GT(later.at(2, 1).cast, 0);
    EXPECT_GT(makeMatrix(metin2Rules(), plan.characters, {}, {&earlier}).at(0, 1).cast, 0);
}

TEST(Gap, IsPutDownToTheStatsThatDifferTheLargestFirst) {
    const Character weak = guild(1).characters.front();
    Character strong = weak;
    strong.stats["vs_human"] += 60;
    strong.stats["critical"] += 5;
    strong.stats["resist_fire"] += 50;

    const Gap gap =
        explainGap(metin2Rules(), fighterOf(strong), fighterOf(weak),
                   fighterOf(guild(2).characters.back()), {.attack = normalAttack}, Measure::Dealt);
    ASSERT_EQ(gap.differences.size(), 2U);
    EXPECT_EQ(gap.differences[0].stats.at(0), metin2Rules().info().indexOf("vs_human"));
    EXPECT_GT(gap.differences[1].effect, 0);
    EXPECT_NEAR(gap.rest(), 0, 1e-6); // with two differences the two ways round share it all out
}

TEST(WorstMatchup, IsTheClassThatResistsTheMember) {
    Plan plan = guild(12);
    for (Character& other : plan.characters) {
        other.stats["resist_" + plan.characters.front().classId] = other.classId == "sura" ? 75 : 0;
    }
    const Matrix matrix = makeMatrix(metin2Rules(), plan.characters, {.attack = normalAttack});
    EXPECT_EQ(worstMatchup(matrix, 0).value().against.id, "sura");
}

TEST(WorstMatchup, LeavesOutThoseWithNoTeamWhenThereIsARivalTeam) {
    Plan plan = guild(12);
    for (Character& member : plan.characters) {
        member.team.clear();
    }
    plan.characters[0].team = "Ours";
    plan.characters[1].team = "Theirs";
    const Matrix matrix = makeMatrix(metin2Rules(), plan.characters, {.attack = normalAttack});
    EXPECT_EQ(worstMatchup(matrix, 0).value().rivals, 1);
    EXPECT_EQ(worstMatchup(matrix, 0).value().score, matrix.edge(0, 1));
}

double bestByTrying(const Matrix& matrix, const std::vector<std::size_t>& ours,
                    const std::vector<std::size_t>& theirs) {
    std::vector<std::size_t> order(std::max(ours.size(), theirs.size()));
    std::iota(order.begin(), order.end(), 0);
    double best = 0;
    do {
        double total = 0;
        for (std::size_t i = 0; i < ours.size(); ++i) {
            total += order[i] < theirs.size()
                         ? Pair{.edge = matrix.edge(ours[i], theirs[order[i]])}.share()
                         : 0;
        }
        best = std::max(best, total);
    } while (std::ranges::next_permutation(order).found);
    return best;
}

TEST(Pairing, IsAsGoodAsTryingEveryWayWithTeamsOfAnySize) {
    expectProperty(200, [] {
        std::vector<std::size_t> ours(anyBetween(1, 5));
        std::vector<std::size_t> theirs(anyBetween(1, 5));
        std::iota(ours.begin(), ours.end(), 0);
        std::iota(theirs.begin(), theirs.end(), ours.size());

        Matrix matrix{.characters = std::vector<Character>(ours.size() + theirs.size())};
        matrix.hp.assign(matrix.size(), 1000);
        while (matrix.cells.size() < matrix.size() * matrix.size()) {
            matrix.cells.push_back({0, 10.0 * anyBetween(0, 9)});
        }

        std::set<std::size_t> used;
        double total = 0;
        for (const Pair& pair : bestPairing(matrix, ours, theirs)) {
            used.insert({pair.ours, pair.theirs});
            total += pair.share();
        }
        RC_ASSERT(used.size() == 2 * std::min(ours.size(), theirs.size()));
        RC_ASSERT(std::abs(total - bestByTrying(matrix, ours, theirs)) < 1e-9);
    });
}

} // namespace
} // namespace yunque::test
