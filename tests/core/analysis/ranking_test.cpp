#include "core/analysis/ranking.h"
#include "core/analysis/timeline.h"
#include "core/analysis/war.h"
#include "core/edits/fill.h"
#include "core/edits/typical.h"
#include "core/model/find.h"
#include "tests/support/plans.h"
#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace yunque::test {
namespace {

RankRequest squad(std::size_t members) {
    RankRequest request{.rules = &metin2Rules(), .members = example("5-war").characters};
    request.members.resize(members);
    return request;
}

TEST(Ranking, IsByTheGeometricMeanOfTheEdgeOverEveryTypicalRival) {
    const Ranking ranking = rank(squad(3));
    const std::vector<Character> rivals =
        Typical(metin2Rules()).rivals(ranking.yardstick.typicalLevel.value());
    double last = INFINITY;
    for (const auto& member : ranking.members) {
        double logs = 0;
        for (const Character& rival : rivals) {
            logs += std::log(
                sustainedOf(metin2Rules(), resolveMatchup(metin2Rules(), member->character, rival,
                                                          {.attack = rotationAttack})
                                               .matchup)
                    .edge());
        }
        EXPECT_NEAR(member->rating.value().score,
                    std::exp(logs / static_cast<double>(rivals.size())), 1e-9);
        EXPECT_LE(member->rating->score, std::exchange(last, member->rating->score));
    }
}

TEST(Ranking, AssessesAnewOnlyWhoHasChanged) {
    RankRequest request = squad(3);
    const Ranking before = rank(request);
    request.members[1].stats["critical"] += 10;
    for (const auto& member : rank(request, {&before}).members) {
        EXPECT_EQ(contains(before.members, member),
                  member->character.name != request.members[1].name);
    }
}

TEST(Ranking, FixesWhatIsWastedBeforeTheLineThatGainsMost) {
    RankRequest request = squad(1);
    request.withFixes = true;
    const FirstFix plain = rank(request).members.at(0)->fix;
    EXPECT_FALSE(plain.wasted);
    EXPECT_GE(plain.lines.at(0).gain, plain.lines.at(1).gain);
    request.members[0].stats["attack_speed"] = 200;
    EXPECT_EQ(rank(request).members.at(0)->fix.stat(metin2Rules().info()), "attack_speed");
}

TEST(Requirements, AClassHasItsOwnAndAnAssumedFigureMeetsNone) {
    Character member = characterOf(R"({"stats": {"critical": 20}})");
    fill(Typical(metin2Rules()), member);
    const std::vector<Requirement> all{{"critical", "", 10},
                                       {"critical", "warrior", 25},
                                       {"pierce", "ninja", 99},
                                       {"max_hp", "", 1},
                                       {levelRequirement, "", 100}};
    const std::vector<UnmetRequirement> unmet = shortfallsOf(metin2Rules(), member, all);
    ASSERT_EQ(unmet.size(), 2U);
    EXPECT_EQ(unmet[0].requirement, all[1]);
    EXPECT_EQ(unmet[0].has, 20);
    EXPECT_EQ(unmet[1].has, std::nullopt);
}

TEST(War, KeepsAFixedPairAndGivesEachDuelItsOdds) {
    const auto matrix = std::make_shared<const Matrix>(
        makeMatrix(metin2Rules(), squad(5).members, {.attack = rotationAttack}));
    for (const std::size_t rival : {3, 4}) {
        // The second fixed pair has one who is not coming.
        const War war = planWar({matrix, {0, 1}, {3, 4}, {{0, rival}, {2, 3}}});
        ASSERT_EQ(war.pairs.size(), 2U);
        const WarPair& fixed = *findBy(war.pairs, &WarPair::fixed, true);
        EXPECT_EQ(fixed.pair.theirs, rival);
        EXPECT_EQ(fixed.odds.value().win,
                  timelineOf(resolveMatchup(metin2Rules(), matrix->characters[0],
                                            matrix->characters[rival], matrix->request))
                      .win);
    }
}

} // namespace
} // namespace yunque::test
