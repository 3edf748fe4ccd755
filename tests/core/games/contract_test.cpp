// What must hold for every rule set, on characters made up from its own description.
#include "core/analysis/situation.h"
#include "core/analysis/sweep.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"
#include "tests/support/plans.h"
#include "tests/support/property.h"

#include <array>
#include <cmath>
#include <tuple>

namespace yunque::test {
namespace {

template <typename List>
const auto& anyOf(const List& list) {
    return list[anyBetween(0, static_cast<int>(list.size()) - 1)];
}

void rollFigures(const GameInfo& game, StatValues& stats, const std::vector<FigureInfo>& figures,
                 int most, int widest) {
    for (const FigureInfo& figure : figures) {
        stats[figure.stat] = anyBetween(0, game.stat(figure.stat).unit == Unit::Switch ? 1 : most);
        if (!figure.upTo.empty()) {
            stats[figure.upTo] = stats[figure.stat] + anyBetween(0, widest);
        }
    }
}

void addSkills(const GameInfo& game, Character& character) {
    if (!game.buffs.empty()) {
        character.buffs.push_back(
            {anyOf(game.buffs).id, game.skillLevels.empty() ? "" : anyOf(game.skillLevels)});
    }
    for (const PassiveInfo& passive : game.passives) {
        if (anyBetween(0, 5) == 0) {
            character.skills[passive.id] = passiveLevel;
        }
    }
}

Character anyCharacter(const GameInfo& game, const std::string& name, bool extreme) {
    Character character{.name = name,
                        .classId = anyOf(game.classes).id,
                        .level = anyBetween(1, 100),
                        .race = game.races.empty() ? "" : anyOf(game.races)};
    for (const StatInfo& stat : game.stats) {
        const bool multiplies = stat.unit == Unit::Multiplier;
        if (stat.role == StatRole::Primary) {
            character.stats[stat.id] = anyBetween(0, 130);
        } else if (stat.role == StatRole::Bonus && anyBetween(0, 2) == 0) {
            character.stats[stat.id] =
                multiplies ? anyBetween(500, 2000) / 8.0 : anyBetween(-20, 110);
        }
        if (extreme && stat.role != StatRole::Figure && anyBetween(0, 7) == 0) {
            character.pinned[stat.id] =
                stat.largest() * (!multiplies && anyBetween(0, 2) == 0 ? -1 : 1);
        }
    }
    rollFigures(game, character.stats, game.setFigures, extreme ? 90'000'000 : 2000, 900);
    if (isMonster(game, character)) {
        character = anyOf(game.monsters);
        character.name = name;
        return character;
    }
    addSkills(game, character);
    const SlotInfo& slot = game.slots.front();
    Item& weapon = character.items.emplace_back(
        Item{.id = slot.id, .slot = slot.id, .type = slot.types.empty() ? "" : anyOf(slot.types)});
    rollFigures(game, weapon.stats, slot.figures, 200, 5);
    character.gearSets.push_back({"set", {{weapon.id}}});
    return character;
}

double anyValue(const SituationKey& key, bool extreme) {
    if (key.type == SituationKey::Type::Choice) {
        return anyBetween(0, static_cast<int>(key.choices.size()) - 1);
    }
    return extreme ? key.max : std::min(key.max, key.usual + anyBetween(1, 9));
}

ResolvedMatchup anyMatchup(const std::string& id, bool extreme) {
    const GameInfo& game = ruleSet(id).info();
    const Plan plan{
        .ruleSet = id,
        .characters = {anyCharacter(game, "A", extreme), anyCharacter(game, "B", extreme)}};
    MatchupRequest request{.attack = anyBetween(0, 2) == 0 ? normalAttack : anyOf(game.attacks).id};
    for (const SituationKey& key : game.situation) {
        if (anyBetween(0, 2) == 0) {
            request.situation[key.id] = situationText(key, anyValue(key, extreme));
        }
    }
    return matchupOf(plan, request);
}

void assertIsDistribution(const Distribution& damage) {
    RC_ASSERT(std::abs(totalProbability(damage) - 1) < 1e-11);
    Whole last = -1;
    for (const Outcome& outcome : damage) {
        RC_ASSERT(outcome.damage > last);
        RC_ASSERT(outcome.probability > 0);
        last = outcome.damage;
    }
    RC_ASSERT(last <= largestDamage);
}

class RuleSetContract : public testing::TestWithParam<std::string> {};

TEST_P(RuleSetContract, ProbabilitiesSumToOneAndNoDamageIsNegative) {
    expectProperty(
        150, [] { assertIsDistribution(reportHit(anyMatchup(GetParam(), false)).hits[0].damage); });
}

TEST_P(RuleSetContract, TheStepsEndOnTheResultOfEachKindOfHit) {
    expectProperty(200, [] {
        ResolvedMatchup resolved = anyMatchup(GetParam(), false);
        resolved.matchup.roll = anyOf(std::array{Roll::Min, Roll::Mid, Roll::Max});
        const HitReport report = reportHit(resolved);

        for (const HitKind& kind : report.hits[0].kinds) {
            const std::vector<Step> steps = reportHit(resolved, {.chances = kind.chances}).steps;
            const bool missed = std::ranges::any_of(steps, [&](const Step& step) {
                return step.role == Step::Role::Miss && !kind.chances.empty() &&
                       step.id == kind.chances.back();
            });
            const auto last = std::find_if(steps.rbegin(), steps.rend(), [](const Step& step) {
                return step.role != Step::Role::SideEffect;
            });
            RC_ASSERT(kind.part.size() == 1U);
            RC_ASSERT(static_cast<double>(kind.part[0].damage) == (missed ? 0 : last->result));
        }
    });
}

TEST_P(RuleSetContract, TheLargestValuesAreComputedOrRefusedButNeverWrap) {
    int computed = 0;
    expectProperty(300, [&] {
        const Result<HitReport> report = attempt([] {
            ResolvedMatchup resolved = anyMatchup(GetParam(), true);
            resolved.matchup.roll = Roll::Max;
            return reportHit(resolved);
        });
        if (report) {
            assertIsDistribution(report->hits[0].damage);
            ++computed;
        }
    });
    EXPECT_GT(computed, 30);
}

TEST_P(RuleSetContract, TheQuickSummariesAreThoseOfTheDistributions) {
    expectProperty(200, [] {
        const ResolvedMatchup resolved = anyMatchup(GetParam(), false);
        const std::vector<Hit> hits = resolved.rules->hits(resolved.matchup);

        // More than once, since a game may answer a repeated question from a table.
        for (int time = 0; time < 4; ++time) {
            const std::vector<HitSummary> parts = resolved.rules->summaries(resolved.matchup);
            RC_ASSERT(parts.size() == hits.size());
            for (std::size_t i = 0; i < hits.size(); ++i) {
                const Summary exact = summarize(hits[i].damage);
                const Summary& quick = parts[i].damage;
                RC_ASSERT(parts[i].count == hits[i].count);
                RC_ASSERT(std::tie(quick.min, quick.minLanded, quick.max) ==
                          std::tie(exact.min, exact.minLanded, exact.max));
                RC_ASSERT(std::abs(quick.mean - exact.mean) <= 1e-11 * exact.mean);
                RC_ASSERT(std::abs(quick.misses - exact.misses) < 1e-11);
            }
        }
    });
}

TEST_P(RuleSetContract, EachDefaultChartPassesThroughTodaysFigure) {
    expectProperty(10, [] {
        const ResolvedMatchup resolved = anyMatchup(GetParam(), false);
        const std::vector<ChartInfo> charts = resolved.rules->defaultCharts(resolved.matchup);
        RC_ASSERT(charts.size() == 3U);
        for (const ChartInfo& chart : charts) {
            ResolvedMatchup fixed = resolved;
            fixed.matchup.roll = Roll::Mid;
            const Sweep line = chartSweeps({&fixed, 1}, chart).front();
            const SweepPoint* today = findBy(line.points, &SweepPoint::x, line.current);
            RC_ASSERT(today != nullptr);
            const HitReport report = outlineHit(fixed);
            RC_ASSERT(today->damage.max ==
                      (fixed.rules->info().byWholeCasts ? report.cast : report.first).max);
        }
    });
}

INSTANTIATE_TEST_SUITE_P(EveryGame, RuleSetContract, testing::ValuesIn(ruleSetIds()));

} // namespace
} // namespace yunque::test
