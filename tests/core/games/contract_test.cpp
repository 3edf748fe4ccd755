// What must hold for every rule set, on characters made up from its own description.
#include "core/analysis/plan_check.h"
#include "tests/support/plans.h"
#include "tests/support/property.h"

#include <cmath>

namespace yunque::test {
namespace {

template <typename List>
const auto& anyOf(const List& list) {
    return list[anyBetween(0, static_cast<int>(list.size()) - 1)];
}

Item anyWeapon(const SlotInfo& slot) {
    Item item{.id = slot.id, .slot = slot.id, .type = anyOf(slot.types)};
    for (const FigureInfo& figure : slot.figures) {
        item.stats[figure.stat] = anyBetween(0, 200);
        if (!figure.upTo.empty()) {
            item.stats[figure.upTo] = item.stats[figure.stat] + anyBetween(0, 5);
        }
    }
    return item;
}

Character anyCharacter(const GameInfo& game, const std::string& name, bool extreme) {
    Character character{
        .name = name, .classId = anyOf(game.classes).id, .level = anyBetween(1, 120)};
    for (const StatInfo& stat : game.stats) {
        if (stat.role == StatRole::Primary) {
            character.stats[stat.id] = anyBetween(0, 130);
        } else if (stat.role == StatRole::Bonus && anyBetween(0, 2) == 0) {
            character.stats[stat.id] = anyBetween(-20, 110);
        }
        if (extreme && stat.role != StatRole::Figure && anyBetween(0, 7) == 0) {
            character.pinned[stat.id] = stat.largest() * (anyBetween(0, 2) == 0 ? -1 : 1);
        }
    }
    character.buffs.push_back({anyOf(game.buffs).id, anyOf(game.skillLevels)});
    character.items.push_back(anyWeapon(game.slots.front()));
    character.gearSets.push_back({"set", {{character.items.front().id}}});
    return character;
}

Bout anyBout(const std::string& id, bool extreme) {
    const GameInfo& game = ruleSet(id).info();
    const Plan plan{
        .ruleSet = id,
        .characters = {anyCharacter(game, "A", extreme), anyCharacter(game, "B", extreme)}};
    MatchupRequest request{.attack = anyBetween(0, 2) == 0 ? normalAttack : anyOf(game.attacks).id};
    for (const SituationKey& key : game.situation) {
        const int value = anyBetween(0, 2) == 0 ? anyBetween(1, 9) : 0;
        const std::string asSwitch = value > 0 ? "true" : "false";
        request.situation[key.id] =
            key.type == SituationKey::Type::Switch ? asSwitch : std::to_string(value);
    }
    return boutOf(plan, request);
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
        150, [] { assertIsDistribution(reportHit(anyBout(GetParam(), false)).hits[0].damage); });
}

TEST_P(RuleSetContract, TheStepsEndOnTheResultOfEachKindOfHit) {
    expectProperty(200, [] {
        Bout bout = anyBout(GetParam(), false);
        bout.matchup.roll = anyOf(std::array{Roll::Min, Roll::Mid, Roll::Max});
        const HitReport report = reportHit(bout);

        for (const HitKind& kind : report.hits[0].kinds) {
            const std::vector<Step> steps = reportHit(bout, {.chances = kind.chances}).steps;
            const bool missed = std::ranges::any_of(steps, [&](const Step& step) {
                return step.role == Step::Role::Miss && !kind.chances.empty() &&
                       step.id == kind.chances.back();
            });
            RC_ASSERT(kind.part.size() == 1U);
            RC_ASSERT(static_cast<double>(kind.part[0].damage) ==
                      (missed ? 0 : steps.back().result));
        }
    });
}

TEST_P(RuleSetContract, TheLargestValuesAreComputedOrRefusedButNeverWrap) {
    int computed = 0;
    expectProperty(300, [&] {
        const Result<HitReport> report = attempt([] {
            Bout bout = anyBout(GetParam(), true);
            bout.matchup.roll = Roll::Max;
            return reportHit(bout);
        });
        if (report) {
            assertIsDistribution(report->hits[0].damage);
            ++computed;
        }
    });
    EXPECT_GT(computed, 30);
}

INSTANTIATE_TEST_SUITE_P(EveryGame, RuleSetContract, testing::ValuesIn(ruleSetIds()));

} // namespace
} // namespace yunque::test
