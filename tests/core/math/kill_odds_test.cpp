#include "core/math/kill_odds.h"

#include "tests/support/property.h"

#include <cmath>
#include <numeric>

namespace yunque {
namespace {

/// The chance of still standing after 0, 1, 2… hits, by plain convolution.
std::vector<double> survivalByConvolution(const Distribution& hit, Whole hp) {
    std::vector<double> dealt(hp);
    dealt[0] = 1;
    std::vector<double> survival{1};
    while (survival.back() > 1e-14) {
        std::vector<double> next(hp);
        for (Whole before = 0; before < hp; ++before) {
            for (auto one = hit.begin();
                 dealt[before] > 0 && one != hit.end() && before + one->damage < hp; ++one) {
                next[before + one->damage] += dealt[before] * one->probability;
            }
        }
        dealt = next;
        survival.push_back(std::accumulate(dealt.begin(), dealt.end(), 0.0));
    }
    return survival;
}

TEST(KillOdds, IsAWholeNumberForASteadyHit) {
    const KillOdds odds = KillOdds::of({{300, 1}}, 1000).value();
    EXPECT_EQ(odds.expectedHits(), 4);
    EXPECT_EQ(odds.chanceWithin(3), 0);
    EXPECT_EQ(odds.chanceWithin(4), 1);
}

TEST(KillOdds, CountsMisses) {
    const KillOdds odds = KillOdds::of({{0, 0.5}, {500, 0.5}}, 1000).value();
    EXPECT_DOUBLE_EQ(odds.expectedHits(), 4);
    EXPECT_NEAR(odds.chanceWithin(3), 0.5, 1e-11);

    EXPECT_LT(odds.chanceWithin(1000), 1);
}

TEST(KillOdds, TakesUnevenHitsInTheirOrder) {
    const Distribution light{{100, 1}};
    const Distribution heavy{{300, 1}};
    const std::vector<HitRun> cast{{4, &light}, {2, &heavy}};
    EXPECT_EQ(KillOdds::ofCast(cast, 1000)->expectedHits(), 6);
    EXPECT_EQ(KillOdds::ofCast(cast, 1401)->expectedHits(), 11);
}

TEST(KillOdds, AgreesWithCountingOutAnUnevenCast) {
    const Distribution light{{0, 0.3}, {2, 0.5}, {7, 0.2}};
    const Distribution heavy{{5, 0.6}, {31, 0.4}};
    const std::vector<HitRun> cast{{3, &light}, {2, &heavy}};
    for (const Whole hp : {1, 6, 40, 173, 9000}) {
        SCOPED_TRACE(hp);
        std::vector<double> survival;
        std::vector<double> alive(hp); // by the damage taken
        alive[0] = 1;
        double left = 1;
        while (left > 1e-13) {
            std::vector<double> next(hp);
            for (const Outcome& outcome : survival.size() % 5 < 3 ? light : heavy) {
                for (Whole taken = outcome.damage; taken < hp; ++taken) {
                    next[taken] += outcome.probability * alive[taken - outcome.damage];
                }
            }
            survival.push_back(left);
            alive = next;
            left = std::reduce(alive.begin(), alive.end());
        }

        const KillOdds odds = KillOdds::ofCast(cast, hp).value();
        EXPECT_NEAR(odds.expectedHits(), std::reduce(survival.begin(), survival.end()), 1e-7);
        survival.resize(survival.size() + 1000);
        for (const KillChance& point : odds.curve()) {
            EXPECT_NEAR(point.chance, 1 - survival.at(point.hits), 1e-9);
        }
        EXPECT_GE(odds.curve().back().chance, 0.999);
    }
}

TEST(KillOdds, HasNoAnswerWithoutDamageOrHp) {
    EXPECT_FALSE(KillOdds::of({{0, 1}}, 1000));
    EXPECT_FALSE(KillOdds::of({{5, 1}}, 0));
}

TEST(KillOdds, MatchesConvolutionOnAHitTooWideForTheRecurrence) {
    Distribution hit;
    for (Whole damage = 2000; damage < 3000; ++damage) {
        hit.push_back({damage, 0.001});
    }
    const std::vector<double> survival = survivalByConvolution(hit, 9000);
    EXPECT_NEAR(KillOdds::of(hit, 9000)->expectedHits(),
                std::accumulate(survival.begin(), survival.end(), 0.0), 1e-10);
}

TEST(KillOdds, MatchesConvolutionOnAnyHit) {
    test::expectProperty(100, [] {
        const int count = test::anyBetween(1, 6);
        Distribution hit{{test::anyBetween(1, 90), 1.0 / count}};
        while (std::ssize(hit) < count) {
            hit.push_back({std::max(0, test::anyBetween(-30, 90)), 1.0 / count});
        }
        normalize(hit);
        const Whole hp = test::anyBetween(1, 300);

        const KillOdds odds = KillOdds::of(hit, hp).value();
        const std::vector<double> survival = survivalByConvolution(hit, hp);
        for (Whole hits = 0; hits < std::ssize(survival); ++hits) {
            RC_ASSERT(std::abs(odds.chanceWithin(hits) - (1 - survival[hits])) < 1e-10);
        }
        const std::vector<KillChance> curve = odds.curve();
        RC_ASSERT(curve.front().chance < 0.0001 && curve.back().chance >= 0.999);
        for (const KillChance& point : curve) {
            RC_ASSERT(std::abs(point.chance - odds.chanceWithin(point.hits)) < 1e-10);
        }
        RC_ASSERT(std::abs(odds.expectedHits() -
                           std::accumulate(survival.begin(), survival.end(), 0.0)) < 1e-9);
    });
}

/// A roll of `width` values from `low`, with misses and criticals.
Distribution hitOver(Whole low, Whole width) {
    Distribution hit{{0, 0.2}};
    for (Whole damage = low; damage < low + width; ++damage) {
        hit.push_back({damage, 0.5 / real(width)});
    }
    hit.back().probability += 0.3;
    return hit;
}

TEST(KillOdds, AboveTheExactLimitIsRightToTheDigitsShown) {
    constexpr Whole hp = 600'001;
    for (const Distribution& hit :
         {hitOver(90'000, 50'001), hitOver(2'000, 301), hitOver(101, 40)}) {
        const HitRun run{1, &hit};
        const auto exact = survivalBySpectrum({&run, 1}, hp);
        const KillOdds odds = KillOdds::of(hit, hp).value();
        EXPECT_NEAR(odds.expectedHits(), exact->expectedHits(), 0.005);

        const std::vector<KillChance> curve = odds.curve();
        const std::vector<double> survives =
            exact->after(curve[0].hits, curve[1].hits - curve[0].hits, curve.size());
        for (std::size_t i = 0; i < curve.size(); ++i) {
            EXPECT_NEAR(curve[i].chance, 1 - survives[i], 2e-4);
        }
    }
}

TEST(KillOdds, RoundFiguresThatJustReachMillionsOfHpKill) {
    EXPECT_NEAR(KillOdds::of(hitOver(800'001, 200'000), 3'000'000)->chanceWithin(3), 0.027, 1e-4);
    EXPECT_NEAR(KillOdds::of({{0, 0.5}, {1000, 0.5}}, 100'000'000)->expectedHits(), 200'000, 1e-2);
    EXPECT_EQ(KillOdds::of({{7, 1}}, 100'000'000)->expectedHits(), 14'285'715);
}

} // namespace
} // namespace yunque
