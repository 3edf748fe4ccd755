#include "core/design/next_steps.h"

#include "core/analysis/worth.h"
#include "core/edits/gear_edits.h"
#include "core/edits/outfit.h"
#include "core/model/find.h"
#include "core/sheets/item_options.h"
#include "core/sheets/stock_items.h"
#include <algorithm>
#include <cmath>

namespace yunque {

namespace {

struct HeldLines {
    const LineOption* option = nullptr;
    std::vector<Line> lines;
};

std::vector<HeldLines> heldLines(const GameInfo& game, const Item& item, const LineKind& kind) {
    std::vector<HeldLines> all;
    for (const HeldOption& held : heldOptions(game, item, kind.id)) {
        all.push_back({held.option});
        for (const std::size_t line : held.lines) {
            all.back().lines.push_back(item.bonuses[line]);
        }
    }
    return all;
}

/// An option that is already there, or one of its family, can only take that one's place.
std::vector<NextStep> stepsOn(const GameInfo& game, const Item& worn, const Item& ideal,
                              const LineKind& kind) {
    const std::vector<HeldLines> had = heldLines(game, worn, kind);
    const std::vector<HeldLines> wanted = heldLines(game, ideal, kind);
    const auto clashIn = [](const std::vector<HeldLines>& list, const HeldLines& one) {
        return std::ranges::find_if(list, [&](const HeldLines& other) {
            return one.option != nullptr && other.option != nullptr &&
                   (one.option == other.option ||
                    (!one.option->family.empty() && one.option->family == other.option->family));
        });
    };

    std::vector<NextStep> steps;
    for (const HeldLines& to : wanted) {
        if (const auto same = clashIn(had, to); same != had.end()) {
            steps.push_back({worn.id, same->lines, to.lines});
        } else if (had.size() < wanted.size()) {
            steps.push_back({worn.id, {}, to.lines});
        } else {
            for (const HeldLines& from : had) {
                if (clashIn(wanted, from) == wanted.end()) {
                    steps.push_back({worn.id, from.lines, to.lines});
                }
            }
        }
    }
    std::erase_if(steps, [](const NextStep& step) { return step.from == step.to; });
    return steps;
}

/// Nothing unless the ideal set is of another armour than the worn one.
std::optional<NextStep> changeOfOutfit(const GameInfo& game, const Character& worn,
                                       const Character& ideal) {
    for (const Item& piece : ideal.items) {
        const StockItem* stock = findStock(game.stock, piece);
        const Item* old = wornIn(worn, piece.slot);
        if (stock != nullptr && !stock->outfit.empty() && old != nullptr && old->set != piece.set) {
            return NextStep{.itemId = old->id, .outfit = stock->outfit};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<NextStep> nextSteps(const Objective& objective, const Character& character,
                                const Character& ideal, const Cancelled& cancelled) {
    const GameInfo& game = objective.rules->info();
    Character tried = dressedIn(character);
    const double score = scoreOf(objective, tried);

    std::vector<NextStep> steps;
    if (std::optional<NextStep> step = changeOfOutfit(game, tried, ideal)) {
        step->gain = scoreOf(objective, inOutfit(game, tried, step->outfit)) - score;
        steps.push_back(*std::move(step));
    }
    for (Item& item : tried.items) {
        const Item intact = item;
        const Item* model = findBy(ideal.items, &Item::id, item.id);
        model = model != nullptr ? model : wornIn(ideal, item.slot);
        for (const LineKind& kind : game.lineKinds) {
            if (model == nullptr || !kind.designed || isCancelled(cancelled)) {
                continue;
            }
            for (NextStep& step : stepsOn(game, intact, *model, kind)) {
                restock(game, findStock(game.stock, item), item, [&](Item& edited) {
                    std::erase_if(edited.bonuses,
                                  [&](const Line& line) { return contains(step.from, line); });
                    append(edited.bonuses, step.to);
                });
                step.gain = scoreOf(objective, tried) - score;
                steps.push_back(std::move(step));
                item = intact;
            }
        }
    }

    std::ranges::stable_sort(steps, std::greater(), &NextStep::gain);
    std::vector<NextStep> apart;
    for (const NextStep& step : steps) {
        const auto overlaps = [&](const NextStep& other) {
            return other.to == step.to ||
                   (other.itemId == step.itemId && !step.from.empty() && other.from == step.from);
        };
        if (step.gain > 1e-9 * std::abs(score) && std::ranges::none_of(apart, overlaps)) {
            apart.push_back(step);
        }
    }
    return apart;
}

} // namespace yunque
