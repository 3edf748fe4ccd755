#include "core/design/reroll.h"

#include "core/design/outcome_tree.h"
#include "core/model/find.h"
#include "core/sheets/build.h"
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>

namespace yunque {

RerollOdds rerollOdds(const RerollRequest& request, const std::string& itemId,
                      const Cancelled& cancelled) {
    OutcomeTree tree(request, *findBy(request.character.items, &Item::id, itemId));
    while (!isCancelled(cancelled) && tree.advance()) {
    }
    return tree.odds();
}

std::vector<RerollOdds> rerollOddsOfAll(const RerollRequest& request, const Cancelled& cancelled,
                                        const RerollProgress& onProgress) {
    using Clock = std::chrono::steady_clock;
    const GameInfo& game = request.objective.rules->info();
    std::vector<const Item*> items;
    std::vector<RerollOdds> all;
    for (const SlotInfo& slot : game.slots) {
        const Item* item = wornIn(request.character, slot.id);
        if (item != nullptr &&
            attempt([&] { return Rolls(game, *item, request.action).rollsPair(); })) {
            items.push_back(item);
            all.push_back({item->id});
        }
    }

    std::mutex mutex;
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t place = next++; place < items.size() && !isCancelled(cancelled);
             place = next++) {
            OutcomeTree tree(request, *items[place]);
            for (bool more = true; more && !isCancelled(cancelled);) {
                const Clock::time_point due = Clock::now() + std::chrono::milliseconds(100);
                while (more && Clock::now() < due && !isCancelled(cancelled)) {
                    more = tree.advance();
                }

                RerollOdds odds = tree.odds();
                const std::scoped_lock lock(mutex);
                all[place] = std::move(odds);
                if (onProgress) {
                    onProgress(all);
                }
            }
        }
    };
    std::future<void> other = std::async(std::launch::async, work);
    work();
    other.get();
    return all;
}

} // namespace yunque
