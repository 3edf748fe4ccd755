// Times the gear search beside exhaustive enumeration.
//
//   search_bench [--threads N] [--seconds S] [--seeds N] [--attack ID] [--rivals N | --everyone]
//   [PLAN...]
//
// Each plan's first character searches against the others, the first N of them, or the typical
// rivals of its level. Without plans, bags are rolled.
#include "core/edits/typical.h"
#include "core/model/find.h"
#include "core/sheets/plan_check.h"
#include "tests/support/bags.h"

#include <chrono>
#include <cstdio>
#include <fstream>
#include <sstream>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

namespace {

using namespace yunque;
using Clock = std::chrono::steady_clock;

struct Options {
    unsigned threads = 0;
    double seconds = 30;
    unsigned seeds = 5;
    std::string attack;
    std::size_t rivals = 1000;
    bool everyone = false;
    std::vector<std::string> plans;
};

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Of the whole process so far; 0 where the system does not say.
double peakMegabytes() {
#if __has_include(<sys/resource.h>)
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return static_cast<double>(usage.ru_maxrss) / 1e6;
#else
    return static_cast<double>(usage.ru_maxrss) / 1e3;
#endif
#else
    return 0;
#endif
}

/// Sets a second on one thread. Each is scored from a bag that holds it alone, so that the size of
/// the bag does not count against enumeration.
double exhaustiveRate(const SearchRequest& request) {
    SearchRequest alone = request;
    const Clock::time_point start = Clock::now();
    double count = 0;
    test::forEachSet(request, [&](const std::vector<SetEntry>& items) {
        alone.character.items.clear();
        for (const SetEntry& entry : items) {
            alone.character.items.push_back(
                *std::ranges::find(request.character.items, entry.item, &Item::id));
        }
        request.objective.score(test::dressedIn(alone, items));
        ++count;
        return secondsSince(start) < 0.1;
    });
    return count / secondsSince(start);
}

void measure(const std::string& name, const Plan& plan, Goal goal, const Options& options) {
    SearchRequest request = test::requestFor(plan, goal, {.attack = options.attack});
    request.threads = options.threads;
    request.seconds = options.seconds;

    std::vector<FoundSet> shown;
    double answered = 0;
    const Clock::time_point start = Clock::now();
    const auto show = [&](const SearchResult& result) {
        if (!std::ranges::equal(shown, result.sets, {}, &FoundSet::items, &FoundSet::items)) {
            shown = result.sets;
            answered = secondsSince(start);
        }
    };
    const SearchResult result = searchGear(request, {}, show);
    show(result);
    const double seconds = secondsSince(start);

    std::printf("%-20s %-8s %-6s %8.3f %8.3f %9llu %7.1f %9.2g %9.0f %12.6f\n", name.c_str(),
                idOf(goal).c_str(), result.proved ? "yes" : "NO", seconds, answered,
                static_cast<unsigned long long>(result.nodes), peakMegabytes(), result.combinations,
                exhaustiveRate(request), result.sets.empty() ? 0 : result.sets.front().score);
}

void measure(const std::string& name, Plan plan, const Options& options) {
    plan.characters.resize(options.everyone ? 1
                                            : std::min(plan.characters.size(), 1 + options.rivals));
    if (options.everyone) {
        append(plan.characters, Typical(ruleSet(plan.ruleSet)).rivals(plan.characters[0].level));
    }
    for (const Goal goal : goalsOf(ruleSet(plan.ruleSet).info())) {
        measure(name, plan, goal, options);
    }
}

Options readOptions(const std::vector<std::string>& words) {
    Options options;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == "--threads") {
            options.threads = static_cast<unsigned>(std::stoul(words.at(++i)));
        } else if (words[i] == "--seconds") {
            options.seconds = std::stod(words.at(++i));
        } else if (words[i] == "--seeds") {
            options.seeds = static_cast<unsigned>(std::stoul(words.at(++i)));
        } else if (words[i] == "--attack") {
            options.attack = words.at(++i);
        } else if (words[i] == "--rivals") {
            options.rivals = std::stoul(words.at(++i));
        } else if (words[i] == "--everyone") {
            options.everyone = true;
        } else {
            options.plans.push_back(words[i]);
        }
    }
    return options;
}

void run(const Options& options) {
    std::printf("%-20s %-8s %-6s %8s %8s %9s %7s %9s %9s %12s\n", "bag", "goal", "proved",
                "proof s", "answer s", "nodes", "peak MB", "sets", "plain/s", "best");
    for (const std::string& path : options.plans) {
        std::ostringstream text;
        text << std::ifstream(path, std::ios::binary).rdbuf();
        const Result<Plan> plan = openPlan(text.str());
        if (!plan) {
            throw Refusal(plan.error().message);
        }
        measure(path.substr(path.find_last_of("/\\") + 1), *plan, options);
    }
    for (unsigned seed = 1; seed <= options.seeds && options.plans.empty(); ++seed) {
        for (const int perSlot : {50, 200}) {
            measure("8x" + std::to_string(perSlot) + " seed " + std::to_string(seed),
                    test::rollBenchmarkPlan(seed, perSlot), options);
        }
    }
}

} // namespace

int main(int count, char** words) {
    try {
        run(readOptions({words + 1, words + count}));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "search_bench: %s\n", error.what());
        return 1;
    }
}
