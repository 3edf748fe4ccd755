// Times ideal sets, rerolls and the farming table, by whole fights, on Metin2's first example.
#include "core/analysis/farming.h"
#include "core/design/ideal.h"
#include "core/design/reroll.h"
#include "core/edits/typical.h"
#include "tests/support/plans.h"

#include <benchmark/benchmark.h>

namespace yunque::test {
namespace {

constexpr double mostSeconds = 30;

/// Its two arguments are the goal, and 1 for Everyone.
Objective objectiveFor(const Plan& plan, const benchmark::State& state) {
    const Character& own = plan.characters[0];
    const std::vector<Character> rivals = state.range(1) == 1
                                              ? Typical(metin2Rules()).rivals(own.level)
                                              : std::vector{plan.characters[1]};
    return makeObjective(metin2Rules(), own, rivals, {.attack = rotationAttack},
                         static_cast<Goal>(state.range(0)));
}

void idealSet(benchmark::State& state) {
    const Plan plan = example("metin2/examples/1-duel");
    const IdealRequest request{plan.characters[0], {}, objectiveFor(plan, state), {}, mostSeconds};
    while (state.KeepRunning()) {
        const IdealSet ideal = findIdealSet(request);
        state.counters["proved"] = ideal.proved ? 1 : 0;
        state.counters["nodes"] = static_cast<double>(ideal.nodes);
        state.counters["gain"] = ideal.score / ideal.wornScore;
    }
}

void rerollsOfAll(benchmark::State& state) {
    const Plan plan = example("metin2/examples/1-duel");
    const RerollRequest request{objectiveFor(plan, state), plan.characters[0]};
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(rerollOddsOfAll(request));
    }
}

/// As many monsters as a server's file has.
void farmingTable(benchmark::State& state) {
    const Plan plan = example("metin2/examples/1-duel");
    std::vector<Character> monsters;
    while (monsters.size() < 1700) {
        monsters.insert(monsters.end(), metin2Rules().info().monsters.begin(),
                        metin2Rules().info().monsters.end());
    }
    while (state.KeepRunning()) {
        state.counters["rows"] =
            static_cast<double>(preyFor(metin2Rules(), plan.characters[0], monsters, {}).size());
    }
}

} // namespace
} // namespace yunque::test

int main(int argc, char** argv) {
    using namespace yunque::test;
    benchmark::RegisterBenchmark("idealSet", idealSet)
        ->ArgsProduct({{0, 1, 2}, {0, 1}})
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("rerollsOfAll", rerollsOfAll)
        ->ArgsProduct({{0, 1, 2}, {0}})
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("farmingTable", farmingTable)->Unit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
