#include "core/analysis/worth.h"

#include "core/analysis/sweep.h"
#include "core/edits/gear_edits.h"
#include "core/sheets/item_figures.h"
#include "core/sheets/item_options.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/stat_flags.h"
#include "core/sheets/stock_items.h"

#include <cmath>

namespace yunque {
namespace {

constexpr double usualPercent = 10;

std::optional<double> bestRoll(const GameInfo& game, const StatInfo& stat) {
    for (const LineKind& kind : game.lineKinds) {
        for (const LineOption& option : kind.options) {
            if (option.parts.size() == 1 && option.stat() == stat.id && !option.anyBetween) {
                return option.values().back();
            }
        }
    }
    return std::nullopt;
}

/// For a stat that no item rolls: a round share of its range.
double assumedLine(const StatInfo& stat) {
    return stat.unit == Unit::Percent || stat.unit == Unit::Multiplier
               ? stat.neutral() + usualPercent
               : std::max(1.0, roundStep(stat.chartTo / 50));
}

std::optional<double> limitReached(const Objective& objective, const Fighter& own, StatIndex stat) {
    for (const Side side : {Side::Attacker, Side::Target}) {
        Matchup matchup = side == Side::Attacker ? objective.rivals.front().dealt
                                                 : objective.rivals.front().taken;
        matchup.fighter(side) = own;
        const bool counts =
            objective.goal != (side == Side::Attacker ? Goal::Survival : Goal::Damage);
        if (const std::optional<double> limit = objective.rules->limit(matchup, {side, stat});
            counts && limit && own.totals[stat] >= *limit) {
            return limit;
        }
    }
    return std::nullopt;
}

Message whyNothing(const Objective& objective, const Character& with, const Fighter& own,
                   StatIndex stat) {
    const GameInfo& game = objective.rules->info();
    if (game.stats[stat].effect != Effect::Modelled) {
        return {game.stats[stat].effect == Effect::None ? "no_effect" : "gain_not_modelled"};
    }
    for (const Pin& pin : own.build->pins) {
        if (pin.stat == stat || hides(game, pin, stat)) {
            return {"gain_pinned", {{"stat", statTerm(game.stats[pin.stat].id)}}};
        }
    }
    if (const std::optional<double> limit = limitReached(objective, own, stat)) {
        return {"gain_past_limit", {{"limit", *limit}}};
    }
    for (const Flag& flag : makeSheet(*objective.rules, with).flags) {
        if (flag.kind == FlagKind::Capped && flag.stat == game.stats[stat].id) {
            return flag.message;
        }
    }
    return {"gain_none"};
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

    tried.bonuses.emplace_back();
    for (StatIndex stat = 0; stat < game.stats.size() && !isCancelled(cancelled); ++stat) {
        const StatInfo& info = game.stats[stat];
        if (info.role != StatRole::Bonus && info.role != StatRole::Primary) {
            continue;
        }
        const std::optional<double> roll = bestRoll(game, info);
        Weight weight{
            .stat = stat, .step = roll.value_or(assumedLine(info)), .rolled = roll.has_value()};
        tried.bonuses.back() = {info.id, weight.step};
        const Result<void> weighed = attempt([&] {
            weight.gain =
                info.effect == Effect::None ? 0 : scoreOf(objective, tried) - weights.score;
            if (std::abs(weight.gain) <= 1e-12 * std::abs(weights.score)) {
                weight.gain = 0;
                weight.whyNothing = whyNothing(objective, tried, own, stat);
            }
        });
        if (!weighed) {
            weight.whyNothing = weighed.error().message;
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
