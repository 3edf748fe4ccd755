#include "core/analysis/worth.h"

#include "core/analysis/sweep.h"
#include "core/edits/gear_edits.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/item_options.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/stock_items.h"

#include <cmath>

namespace yunque {
namespace {

constexpr double usualPercent = 10;

/// For a stat that no item rolls: a round share of its range.
double assumedLine(const StatInfo& stat) {
    return stat.unit == Unit::Percent || stat.unit == Unit::Multiplier
               ? stat.neutral() + usualPercent
               : std::max(1.0, roundStep(stat.chartTo / 50));
}

/// The best of the first kind of line that has the stat alone, or else one that is made up.
Weight typicalLine(const GameInfo& game, StatIndex stat) {
    const StatInfo& info = game.stats[stat];
    Weight weight{.stat = stat, .step = assumedLine(info)};
    for (const LineKind& kind : game.lineKinds) {
        for (const LineOption& option : kind.options) {
            const bool first = !weight.rolled && (weight.slots.empty() || !option.anyBetween);
            if (!first || option.parts.size() != 1 || option.stat() != info.id) {
                continue;
            }
            weight.rolled = !option.anyBetween;
            weight.step = weight.rolled ? option.values().back() : weight.step;
            weight.lineKind = kind.id;
            weight.slots.clear();
            for (const SlotInfo& slot : game.slots) {
                if (option.slots.empty() || contains(option.slots, slot.id)) {
                    weight.slots.push_back(slot.id);
                }
            }
        }
    }
    return weight;
}

/// Lines of a kind that the game lacks are each on their own.
std::vector<HeldOption> optionsOn(const GameInfo& game, const Item& item) {
    std::vector<std::string> kinds;
    std::vector<HeldOption> options;
    for (const Line& line : item.bonuses) {
        if (!contains(kinds, line.kind)) {
            kinds.push_back(line.kind);
            append(options, heldOptions(game, item, line.kind));
        }
    }
    return options;
}

} // namespace

double scoreOf(const Objective& objective, const Character& character) {
    return objective.score(makeSheet(*objective.rules, character).fighter);
}

Weights weigh(const Objective& objective, const Character& character, const Cancelled& cancelled) {
    const GameInfo& game = objective.rules->info();
    Character tried = dressedIn(character);
    const Fighter own = makeSheet(*objective.rules, tried).fighter;
    Weights weights{objective.score(own)};
    const bool canDie = objective.goal != Goal::Damage && !outlastsAll(objective, own);

    tried.bonuses.emplace_back();
    for (StatIndex stat = 0; stat < game.stats.size() && !isCancelled(cancelled); ++stat) {
        const StatInfo& info = game.stats[stat];
        if (info.role != StatRole::Bonus && info.role != StatRole::Primary) {
            continue;
        }
        Weight weight = typicalLine(game, stat);
        tried.bonuses.back() = {info.id, weight.step};
        const Result<void> weighed = attempt([&] {
            const Sheet with = makeSheet(*objective.rules, tried);
            weight.gain =
                isUseless(objective, stat) ? 0 : objective.score(with.fighter) - weights.score;
            if (std::abs(weight.gain) <= 1e-12 * std::abs(weights.score)) {
                weight.gain = 0;
                const NoGainReason reason = whyNothing(objective, own, with, stat);
                weight.whyNothing = reason.message;
                weight.noGain = reason.kind;
            } else if (weight.gain < 0) {
                weight.whyLoss = whyLoss(objective, own, with.fighter, stat);
            } else {
                weight.boundless = canDie && outlastsAll(objective, with.fighter);
            }
        });
        if (!weighed) {
            weight.whyNothing = weighed.error().message;
            weight.noGain = NoGain::Refused;
        }
        weights.stats.push_back(std::move(weight));
    }
    std::ranges::stable_sort(weights.stats, std::greater(), &Weight::gain);
    return weights;
}

LineWorths weighLines(const Objective& objective, const Character& character,
                      const Cancelled& cancelled) {
    const GameInfo& game = objective.rules->info();
    Character tried = dressedIn(character);
    LineWorths worths{scoreOf(objective, tried)};

    for (Item& item : tried.items) {
        const Item intact = item;
        const auto add = [&](std::optional<std::size_t> line, const std::string& stat) {
            if (const Result<double> score = attempt([&] { return scoreOf(objective, tried); })) {
                worths.lines.push_back({item.id, line, stat, worths.score - *score});
            }
            item = intact;
        };
        if (isCancelled(cancelled)) {
            break;
        }
        for (const HeldOption& held : optionsOn(game, intact)) {
            restock(game, findStock(game.stock, item), item,
                    [&](Item& edited) { replaceOption(edited, held, {}); });
            add(held.lines.front(), intact.bonuses[held.lines.front()].stat);
        }
        for (const auto& [stat, value] : builtInBonuses(game, intact)) {
            setBuiltInBonus(game, item, stat, std::nullopt);
            add(std::nullopt, stat);
        }
    }
    std::ranges::stable_sort(worths.lines, {}, &LineWorth::loss);
    return worths;
}

} // namespace yunque
