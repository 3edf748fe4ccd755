#include "core/analysis/war.h"

#include "core/analysis/timeline.h"
#include "core/model/find.h"
#include <algorithm>

namespace yunque {

namespace {

std::optional<WarPair::Odds> earlierOdds(const War* earlier, const WarRequest& request,
                                         const Pair& pair) {
    const Matrix& now = *request.matrix;
    if (earlier == nullptr || earlier->request.potions != request.potions ||
        earlier->request.matrix->rules != now.rules ||
        earlier->request.matrix->request != now.request) {
        return std::nullopt;
    }
    const std::vector<Character>& before = earlier->request.matrix->characters;
    for (const WarPair& old : earlier->pairs) {
        if (before[old.pair.ours] == now.characters[pair.ours] &&
            before[old.pair.theirs] == now.characters[pair.theirs]) {
            return old.odds;
        }
    }
    return std::nullopt;
}

std::optional<WarPair::Odds> duelOdds(const WarRequest& request, const Pair& pair,
                                      const Cancelled& cancelled) {
    const Matrix& matrix = *request.matrix;
    const Result<Timeline> duel = attempt([&] {
        return timelineOf(resolveMatchup(*matrix.rules, matrix.characters[pair.ours],
                                         matrix.characters[pair.theirs], matrix.request),
                          request.potions ? std::nullopt : std::optional(0), cancelled);
    });
    return duel && !isCancelled(cancelled)
               ? std::optional(WarPair::Odds{duel->win, duel->undecided})
               : std::nullopt;
}

} // namespace

War planWar(const WarRequest& request, const WarRun& run) {
    War war{request};
    std::vector<std::size_t> ours = request.ours;
    std::vector<std::size_t> theirs = request.theirs;
    for (const auto& [own, other] : request.fixed) {
        if (contains(ours, own) && std::erase(theirs, other) > 0) {
            std::erase(ours, own);
            war.pairs.push_back({{own, other, request.matrix->edge(own, other)}, true});
        }
    }
    for (const Pair& pair : bestPairing(*request.matrix, ours, theirs, run.cancelled)) {
        war.pairs.push_back({pair});
    }
    std::ranges::stable_sort(war.pairs, std::greater(),
                             [](const WarPair& one) { return one.pair.share(); });
    if (!request.hasDuels()) {
        return war;
    }

    for (WarPair& one : war.pairs) {
        one.odds = earlierOdds(run.earlier, request, one.pair);
    }
    for (std::size_t done = 0; done < war.pairs.size() && !isCancelled(run.cancelled); ++done) {
        if (WarPair& one = war.pairs[done]; !one.odds) {
            if (run.progress) {
                run.progress(war,
                             static_cast<double>(done) / static_cast<double>(war.pairs.size()));
            }
            one.odds = duelOdds(request, one.pair, run.cancelled);
        }
    }
    return war;
}

} // namespace yunque
