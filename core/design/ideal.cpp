#include "core/design/ideal.h"

#include "core/analysis/worth.h"
#include "core/design/blueprint.h"
#include "core/edits/gear_edits.h"
#include "core/edits/outfit.h"
#include "core/model/find.h"
#include "core/sheets/item_options.h"
#include "core/sheets/stock_items.h"
#include <chrono>

namespace yunque {

namespace {

/// The worn set first, and then in each other armour set that its class can wear.
std::vector<Character> wearersFor(const IdealRequest& request) {
    const GameInfo& game = request.objective.rules->info();
    std::vector<Character> wearers{dressedIn(request.character, request.set)};
    const auto isLocked = [&](const SlotInfo& slot) {
        return slot.inSets && contains(request.options.lockedSlots, slot.id);
    };
    if (findGearSet(wearers.front()) == nullptr || std::ranges::any_of(game.slots, isLocked)) {
        return wearers;
    }

    std::set<std::string> outfits;
    for (const StockItem& stock : game.stock) {
        if (!stock.outfit.empty() && suits(stock, request.character.classId) &&
            outfits.insert(stock.outfit).second) {
            wearers.push_back(inOutfit(game, wearers.front(), stock.outfit));
        }
    }
    return wearers;
}

void checkNames(const IdealRequest& request) {
    const GameInfo& game = request.objective.rules->info();
    if (!request.set.empty() && findGearSet(request.character, request.set) == nullptr) {
        throw Refusal(
            {"unknown_set", {{"name", request.set}, {"character", request.character.name}}});
    }
    for (const std::string& slot : request.options.lockedSlots) {
        if (findBy(game.slots, &SlotInfo::id, slot) == nullptr) {
            throw Refusal({"unknown_locked_slot",
                           {{"name", slot}, {"known", listed(game.slots, &SlotInfo::id)}}});
        }
    }
}

} // namespace

IdealSet findIdealSet(const IdealRequest& request, const Cancelled& cancelled,
                      const IdealProgress& onProgress) {
    checkNames(request);
    const std::vector<Character> wearers = wearersFor(request);
    IdealSet best{.wornScore = scoreOf(request.objective, wearers.front())};
    const auto start = std::chrono::steady_clock::now();
    const Cancelled stopped = [&] {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        return isCancelled(cancelled) ||
               (best.wearer && spent.count() >= request.seconds.value_or(INFINITY));
    };

    bool proved = true;
    for (std::size_t done = 0; done < wearers.size() && proved; ++done) {
        const Blueprint blueprint(request, wearers[done]);
        const auto take = [&](const SearchResult& result,
                              const std::vector<search::Scored>& found) {
            best.progress =
                (static_cast<double>(done) + result.progress) / static_cast<double>(wearers.size());
            if (!found.empty() &&
                (!best.wearer || found.front().score > best.score * (1 + 1e-12))) {
                best.wearer = blueprint.dressedIn(found.front().outfit);
                best.score = found.front().score;
            }
            if (onProgress) {
                onProgress(best);
            }
        };
        const auto [result, found] =
            search::searchWardrobe(blueprint.searchRequest(), blueprint.wardrobe(), stopped, take);
        take(result, found);
        best.nodes += result.nodes;
        proved = result.proved;
        if (result.shortfall &&
            (!best.shortfall || result.shortfall->reachable > best.shortfall->reachable)) {
            best.shortfall = result.shortfall;
        }
    }
    best.proved = proved;
    best.shortfall = best.wearer ? std::nullopt : best.shortfall;
    return best;
}

std::optional<int> usualLinesEach(const GameInfo& game, const Character& character) {
    const auto kind = std::ranges::find_if(game.lineKinds, [](const LineKind& one) {
        return one.designed && one.style != LineKind::Style::Stats;
    });
    if (kind == game.lineKinds.end()) {
        return std::nullopt;
    }
    std::size_t most = 0;
    for (const Item& item : dressedIn(character).items) {
        most = std::max(most, heldOptions(game, item, kind->id).size());
    }
    return most == 0 ? 3 : static_cast<int>(std::min(most, kind->most));
}

std::string lineKey(const std::string& slot, const Line& line) {
    const bool named = line.kind != "stone" && !line.source.empty();
    return slot + '/' + line.kind + '/' + (named ? line.source : line.stat);
}

} // namespace yunque
