#include "core/analysis/timeline.h"

#include "core/math/hp_odds.h"
#include "tests/support/dice.h"
#include "tests/support/fighters.h"

#include <gmock/gmock.h>

#include <numeric>

namespace yunque::test {
namespace {

/// One character under another's attacks, played out with dice. It shares the schedules and each
/// hit's distribution with the timeline, and nothing of how HP is followed.
class Victim {
public:
    Victim(const RuleSet& rules, Matchup matchup, int potions)
        : m_most(whole(hpOf(rules.info(), matchup.target))) {
        const Schedule against = rules.fights().schedule(matchup, potions);
        for (const HpChange& change :
             rules.fights().schedule(matchup.reversed(), potions).onAttacker) {
            add(change);
        }
        for (const HpChange& change : against.onTarget) {
            add(change);
        }
        for (const Landing& landing : against.landings) {
            Cast& cast = m_casts[landing.attack];
            if (cast.outcomes.empty()) {
                matchup.attack = landing.attack;
                const Hit hit = rules.hits(matchup).front();
                cast = {hit.count, hit.damage};
                for (std::size_t i = 1; i < cast.outcomes.size(); ++i) {
                    cast.outcomes[i].probability += cast.outcomes[i - 1].probability;
                }
            }
            m_events[landing.at].casts.push_back(&cast);
        }
    }

    /// The ms of its death, or `never`.
    Whole play(Dice& dice) const {
        Whole hp = m_most;
        for (const auto& [at, event] : m_events) {
            hp = std::min(m_most, hp + event.change.gain) - event.change.loss;
            for (const Cast* cast : event.casts) {
                for (int hit = 0; hit < cast->hits; ++hit) {
                    const double drawn = dice.number(0, (1 << 30) - 1) / (1 << 30);
                    hp -= std::lower_bound(cast->outcomes.begin(), cast->outcomes.end() - 1, drawn,
                                           [](const Outcome& one, double chance) {
                                               return one.probability < chance;
                                           })
                              ->damage;
                }
            }
            if (hp <= 0) {
                return at;
            }
            hp = std::max<Whole>(1, hp - event.change.drain);
        }
        return never;
    }

    static constexpr Whole never = 1'000'000;

private:
    struct Cast {
        int hits = 0;
        Distribution outcomes; ///< each with the chance of it or less
    };

    struct Event {
        HpChange change;
        std::vector<const Cast*> casts;
    };

    void add(const HpChange& change) {
        HpChange& sum = m_events[change.at].change;
        sum = {change.at, sum.gain + change.gain, sum.loss + change.loss, sum.drain + change.drain};
    }

    Whole m_most;
    std::map<std::string, Cast> m_casts;
    std::map<Whole, Event> m_events;
};

/// With wide rolls, so that sums go through transforms.
void expectDiceAgree(Json plan, int potions) {
    constexpr int duels = 6000;
    for (Json& character : plan["characters"]) {
        character["items"][0]["stats"].merge_patch({{"weapon_max", 170}, {"magic_max", 110}});
    }
    const ResolvedMatchup resolved = fightOf(plan);
    const Timeline timeline = timelineOf(resolved, potions);
    const Whole middle = timeline.decidedBy(0.5);
    const Victim target(*resolved.rules, resolved.matchup, potions);
    const Victim attacker(*resolved.rules, resolved.matchup.reversed(), potions);

    Dice dice(7);
    double wins = 0;
    double undecided = 0;
    BySide<double> killed;
    for (int count = 0; count < duels; ++count) {
        const BySide<Whole> kills{target.play(dice), attacker.play(dice)};
        const bool over = std::min(kills.attacker, kills.target) < Victim::never;
        wins += kills.attacker < kills.target            ? 1
                : over && kills.attacker == kills.target ? 0.5
                                                         : 0;
        undecided += over ? 0 : 1;
        killed.attacker += kills.attacker <= middle ? 1 : 0;
        killed.target += kills.target <= middle ? 1 : 0;
    }

    const auto expectNear = [&](double count, double chance) {
        EXPECT_NEAR(count / duels, chance, 4 * std::sqrt(chance * (1 - chance) / duels) + 1e-3);
    };
    EXPECT_THAT(timeline.win, testing::AllOf(testing::Gt(0.02), testing::Lt(0.98)));
    expectNear(wins, timeline.win);
    expectNear(undecided, timeline.undecided);
    expectNear(killed.attacker, timeline.at(middle).hasKilled.attacker);
    expectNear(killed.target, timeline.at(middle).hasKilled.target);
}

TEST(Timeline, AgreesWithDuelsPlayedOutWithDice) {
    expectDiceAgree(workedJson("warrior", "knight"), 7);
    expectDiceAgree(workedJson("knight", "shaman"), 17);
    expectDiceAgree(workedJson("shaman", "shaman",
                               R"({"branch": "healing", "stats": {"poison": 5}})",
                               R"({"branch": "healing", "name": "twin"})"),
                    3);
}

TEST(Timeline, TwinsWinAsOftenAsEachOther) {
    const Timeline timeline =
        timelineOf(fightOf(workedJson("warrior", "warrior", "{}", R"({"name": "twin"})")), 0);
    EXPECT_NEAR(timeline.win, 0.5, 1e-9);
    EXPECT_NEAR(timeline.lose, 0.5, 1e-9);
    EXPECT_EQ(timeline.moments.front().hp.target, 16000);
}

TEST(Timeline, RefusesWhatItCannotFollow) {
    const auto refusal = [](const std::string& patch, int potions) {
        return refusalOf([&] { timelineOf(fightOf(workedJson("mage", "blade", patch)), potions); });
    };
    EXPECT_EQ(refusal("{}", 101), "bad_potions");
    EXPECT_EQ(refusal(R"({"pinned": {"max_hp": 0}})", 7), "duel_needs_hp");
    EXPECT_EQ(refusal(R"({"pinned": {"max_hp": 2000001}})", 7), "duel_needs_hp");
}

TEST(HpOdds, GainsStopAtTheMostAndADrainNeverKills) {
    const Distribution hit{{0, 0.25}, {60, 0.5}, {500, 0.25}};
    HpOdds odds(100);
    odds.lose(hit);
    EXPECT_EQ(odds.dead(), 0.25);
    EXPECT_EQ(odds.mean(), 25 + 20);
    odds.gain(30);
    EXPECT_EQ(odds.mean(), 25 + 35);
    odds.drain(90);
    EXPECT_EQ(odds.mean(), 2.5 + 0.5);
    odds.lose(1);
    EXPECT_EQ(odds.dead(), 0.75);
    odds.gain(1000);
    EXPECT_EQ(odds.mean(), 25);
}

} // namespace
} // namespace yunque::test
