// The calculation alone, on one thread. docs/performance.md has the figures.
#include "core/analysis/sweep.h"
#include "tests/support/plans.h"

#include <benchmark/benchmark.h>

namespace yunque::test {
namespace {

/// Critical, pierce and block are all uncertain, so every kind of hit is enumerated.
Bout boutWith(const std::string& keys, const std::string& attack) {
    return duel(R"({"stats": {"str": 110, "dex": 110, "int": 150, "attack": 400, "vs_human": 40,
                              "critical": 40, "pierce": 35, "average_damage": 40, "skill_damage": 15}, )" +
                    keys + "}",
                R"({"stats": {"dex": 90, "block": 15, "resist_sword": 20, "resist_dagger": 20,
                              "resist_magic": 20, "resist_average": 10, "resist_skill": 10},
                    "pinned": {"total_defense": 480, "max_hp": 20000}})",
                {.attack = attack});
}

Bout normalHit() {
    return boutWith(
        wielding("sword", R"({"weapon_min": 150, "weapon_max": 190, "weapon_upgrade": 30})"),
        "normal");
}

/// 31 × 201 rolls.
Bout ambush() {
    return boutWith(R"("class": "ninja", )" +
                        wielding("dagger", R"({"weapon_min": 100, "weapon_max": 130})"),
                    "ambush");
}

/// 101 × 1651 rolls.
Bout summonLightning() {
    return boutWith(R"("class": "shaman", )" +
                        wielding("bell", R"({"magic_min": 100, "magic_max": 200})"),
                    "summon_lightning");
}

/// Some 7,000 hits of 1 to 5.
Bout floored() {
    return duel("{}", R"({"pinned": {"total_defense": 480, "max_hp": 20000}})");
}

void distribution(benchmark::State& state, Bout (*make)()) {
    const Bout bout = make();
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(bout.rules->hits(bout.matchup));
    }
}

void hitsToKill(benchmark::State& state, Bout (*make)()) {
    const Bout bout = make();
    const Hit hit = bout.rules->hits(bout.matchup).front();
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(reportKill(bout, hit));
    }
}

void threeCharts(benchmark::State& state, Bout (*make)()) {
    const std::array bouts{make()};
    while (state.KeepRunning()) {
        for (const StatRef stat : bouts[0].rules->defaultCharts(bouts[0].matchup)) {
            benchmark::DoNotOptimize(chartSweeps(bouts, stat));
        }
    }
}

BENCHMARK_CAPTURE(distribution, normal, normalHit);
BENCHMARK_CAPTURE(distribution, ambush, ambush);
BENCHMARK_CAPTURE(distribution, summon_lightning, summonLightning);
BENCHMARK_CAPTURE(hitsToKill, normal, normalHit);
BENCHMARK_CAPTURE(hitsToKill, ambush, ambush);
BENCHMARK_CAPTURE(hitsToKill, summon_lightning, summonLightning);
BENCHMARK_CAPTURE(hitsToKill, floored, floored);
BENCHMARK_CAPTURE(threeCharts, normal, normalHit);
BENCHMARK_CAPTURE(threeCharts, summon_lightning, summonLightning);

} // namespace
} // namespace yunque::test

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMicrosecond);
    benchmark::RunSpecifiedBenchmarks();
}
