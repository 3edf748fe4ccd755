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

bool isUseless(const Objective& objective, StatIndex stat) {
    return std::ranges::all_of(objective.rivals, [&](const MatchupPair& rival) {
        return objective.rules->effect(rival.dealt, ofAttacker(stat)) == Effect::None;
    });
}

struct Reason {
    NoGain kind;
    Message message;
};

Reason whyNothing(const Objective& objective, const Character& with, const Fighter& own,
                  StatIndex stat) {
    const GameInfo& game = objective.rules->info();
    if (isUseless(objective, stat)) {
        return {NoGain::NoEffect,
                {hasMonster(game, objective.rivals.front().dealt) ? "no_effect_on_monster"
                                                                  : "no_effect"}};
    }
    if (objective.goal == Goal::Damage && game.stats[stat].id == "poison" &&
        hasMonster(game, objective.rivals.front().dealt)) {
        return {NoGain::NotModelled, {"poison_on_monster"}};
    }
    if (game.stats[stat].effect == Effect::NotModelled) {
        return {NoGain::NotModelled, {"gain_not_modelled"}};
    }
    if (std::optional<Message> why = objective.rules->whyUnknown(stat)) {
        return {NoGain::Unpublished, *std::move(why)};
    }
    for (const Pin& pin : own.build->pins) {
        if (pin.stat == stat || hides(game, pin, stat)) {
            return {NoGain::Pinned, {"gain_pinned", {{"stat", statTerm(game.stats[pin.stat].id)}}}};
        }
    }
    if (const std::optional<double> limit = limitReached(objective, own, stat)) {
        return {NoGain::Capped, {"gain_past_limit", {{"limit", *limit}}}};
    }
    for (const Flag& flag : makeSheet(*objective.rules, with).flags) {
        if (flag.kind == FlagKind::Capped && flag.stat == game.stats[stat].id) {
            return {NoGain::Capped, flag.message};
        }
    }
    return {NoGain::Unread, {"gain_none"}};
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
        Weight weight = typicalLine(game, stat);
        tried.bonuses.back() = {info.id, weight.step};
        const Result<void> weighed = attempt([&] {
            weight.gain =
                isUseless(objective, stat) ? 0 : scoreOf(objective, tried) - weights.score;
            if (std::abs(weight.gain) <= 1e-12 * std::abs(weights.score)) {
                weight.gain = 0;
                const Reason reason = whyNothing(objective, tried, own, stat);
                weight.whyNothing = reason.message;
                weight.noGain = reason.kind;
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
