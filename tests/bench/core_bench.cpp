// The calculation alone, on one thread but for a timeline and the matrix. docs/performance.md has
// the figures.
#include "core/analysis/matrix.h"
#include "core/analysis/sweep.h"
#include "core/analysis/timeline.h"
#include "core/analysis/worth.h"
#include "core/edits/typical.h"
#include "tests/support/plans.h"

#include <benchmark/benchmark.h>

#include <array>
#include <iterator>

namespace yunque::test {
namespace {

/// Critical, pierce and block are all uncertain, so every kind of hit is enumerated.
ResolvedMatchup matchupWith(const std::string& keys, const std::string& attack) {
    return duel(R"({"stats": {"str": 110, "dex": 110, "int": 150, "attack": 400, "vs_human": 40,
                              "critical": 40, "pierce": 35, "average_damage": 40, "skill_damage": 15}, )" +
                    keys + "}",
                R"({"stats": {"dex": 90, "block": 15, "resist_sword": 20, "resist_dagger": 20,
                              "resist_magic": 20, "resist_average": 10, "resist_skill": 10},
                    "pinned": {"total_defense": 480, "max_hp": 20000}})",
                {.attack = attack});
}

ResolvedMatchup normalHit() {
    return matchupWith(
        wielding("sword", R"({"weapon_min": 150, "weapon_max": 190, "weapon_upgrade": 30})"),
        "normal");
}

/// 31 × 201 rolls.
ResolvedMatchup ambush() {
    return matchupWith(R"("class": "ninja", )" +
                           wielding("dagger", R"({"weapon_min": 100, "weapon_max": 130})"),
                       "ambush");
}

/// 101 × 1651 rolls.
ResolvedMatchup summonLightning() {
    return matchupWith(R"("class": "shaman", )" +
                           wielding("bell", R"({"magic_min": 100, "magic_max": 200})"),
                       "summon_lightning");
}

/// Some 7,000 hits of 1 to 5.
ResolvedMatchup floored() {
    return duel("{}", R"({"pinned": {"total_defense": 480, "max_hp": 20000}})");
}

ResolvedMatchup photonArt() {
    const Plan plan =
        planOf(Json::parse(readSource("resources/games/pso2/examples/1-hunter.yunque")));
    return resolveMatchup(plan, plan.view->matchup);
}

/// A range 50,000 wide, with every chance uncertain.
ResolvedMatchup wideRange() {
    return matchupOf(planOf(muJson(
        R"({"stats": {"damage_min": 150000, "damage_max": 200000, "critical": 35, "excellent": 10, "ignore_defense": 5, "double_damage": 5, "wing_damage": 61, "pet_damage": 10}})",
        R"({"stats": {"defense": 128000, "rate": 20, "reduction": 20, "wing_absorb": 57}, "pinned": {"max_hp": 250000}})")));
}

void distribution(benchmark::State& state, ResolvedMatchup (*make)()) {
    const ResolvedMatchup resolved = make();
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(resolved.rules->hits(resolved.matchup));
    }
}

void hitsToKill(benchmark::State& state, ResolvedMatchup (*make)()) {
    const ResolvedMatchup resolved = make();
    const std::vector<Hit> cast = resolved.rules->hits(resolved.matchup);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(reportKill(resolved, cast));
    }
}

void threeCharts(benchmark::State& state, ResolvedMatchup (*make)()) {
    const std::array matchups{make()};
    while (state.KeepRunning()) {
        for (const ChartInfo& chart : matchups[0].rules->defaultCharts(matchups[0].matchup)) {
            benchmark::DoNotOptimize(chartSweeps(matchups, chart));
        }
    }
}

std::vector<Character> everyone() {
    return Typical(metin2Rules()).rivals(105);
}

/// The typical character of the benchmark's branch, which fights its twin: both sides then have
/// that branch's rolls.
Character fighterFor(benchmark::State& state) {
    Character fighter = everyone().at(static_cast<std::size_t>(state.range(0)));
    state.SetLabel(fighter.branch);
    return fighter;
}

ResolvedMatchup twinFight(const Character& fighter) {
    return resolveMatchup(metin2Rules(), fighter, fighter, {.attack = rotationAttack});
}

/// From the stored characters, as after an edit.
void fightFigures(benchmark::State& state) {
    const Character fighter = fighterFor(state);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(reportFight(twinFight(fighter)));
    }
}

void fightCharts(benchmark::State& state) {
    const std::array matchups{twinFight(fighterFor(state))};
    while (state.KeepRunning()) {
        for (const ChartInfo& chart : matchups[0].rules->defaultCharts(matchups[0].matchup)) {
            benchmark::DoNotOptimize(chartSweeps(matchups, chart));
        }
    }
}

void fightTimeline(benchmark::State& state) {
    const ResolvedMatchup resolved = twinFight(fighterFor(state));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(timelineOf(resolved));
    }
}

/// The slowest kind of duel: at top speed, with potions that just about make up for the damage, so
/// that any HP stays possible for the whole minute.
void longestTimeline(benchmark::State& state) {
    Character fighter = fighterFor(state);
    fighter.pinned = {{"attack_speed", 250}, {"max_hp", 30000}};
    const ResolvedMatchup resolved = twinFight(fighter);
    const int potions =
        static_cast<int>(reportFight(resolved).sustained.potionToBeat(Side::Target)) + 1;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(timelineOf(resolved, potions));
    }
}

void weightsAgainstEveryone(benchmark::State& state) {
    const Character fighter = fighterFor(state);
    const Objective objective =
        makeObjective(metin2Rules(), fighter, everyone(), {.attack = rotationAttack}, Goal::Edge);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(weigh(objective, fighter));
    }
}

void fightMatrixOf100(benchmark::State& state) {
    const Typical typical(metin2Rules());
    std::vector<Character> members;
    for (int level = 90; members.size() < 100; ++level) {
        std::ranges::move(typical.rivals(level), std::back_inserter(members));
    }
    members.resize(100);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(makeMatrix(metin2Rules(), members, {.attack = rotationAttack}));
    }
}

BENCHMARK(fightFigures)->DenseRange(0, 7);
BENCHMARK(fightCharts)->DenseRange(0, 7);
BENCHMARK(fightTimeline)->DenseRange(0, 7)->UseRealTime();
BENCHMARK(longestTimeline)->DenseRange(0, 7)->UseRealTime();
BENCHMARK(weightsAgainstEveryone)->DenseRange(0, 7);
BENCHMARK(fightMatrixOf100)->UseRealTime();
BENCHMARK_CAPTURE(distribution, normal, normalHit);
BENCHMARK_CAPTURE(distribution, ambush, ambush);
BENCHMARK_CAPTURE(distribution, summon_lightning, summonLightning);
BENCHMARK_CAPTURE(distribution, pso2, photonArt);
BENCHMARK_CAPTURE(distribution, mu, wideRange);
BENCHMARK_CAPTURE(hitsToKill, normal, normalHit);
BENCHMARK_CAPTURE(hitsToKill, ambush, ambush);
BENCHMARK_CAPTURE(hitsToKill, summon_lightning, summonLightning);
BENCHMARK_CAPTURE(hitsToKill, floored, floored);
BENCHMARK_CAPTURE(hitsToKill, mu, wideRange);
BENCHMARK_CAPTURE(threeCharts, pso2, photonArt);
BENCHMARK_CAPTURE(threeCharts, mu, wideRange);
BENCHMARK_CAPTURE(threeCharts, normal, normalHit);
BENCHMARK_CAPTURE(threeCharts, summon_lightning, summonLightning);

} // namespace
} // namespace yunque::test

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMicrosecond);
    benchmark::RunSpecifiedBenchmarks();
}
