#include "core/analysis/gain_reasons.h"

#include "core/analysis/fight.h"
#include "core/model/find.h"
#include "core/sheets/stat_flags.h"

namespace yunque {
namespace {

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

Matchup foughtBy(const Fighter& own, const MatchupPair& rival) {
    Matchup matchup = rival.dealt;
    matchup.attacker = own;
    return matchup;
}

std::optional<Message> whatWorsens(const Offense& before, const Offense& after) {
    const auto forbidden = [](const Offense& offense) {
        return std::ranges::count(offense.parts, FightPart::Use::Mounted, &FightPart::use);
    };
    if (forbidden(after) > forbidden(before)) {
        return Message{"loss_mounted"};
    }
    if (after.pressure.healed < before.pressure.healed &&
        after.parts.front().perSecond < before.parts.front().perSecond) {
        return Message{"loss_heals_less"};
    }
    if (after.pressure.reflected > before.pressure.reflected) {
        return Message{"loss_reflected"};
    }
    return std::nullopt;
}

} // namespace

bool isUseless(const Objective& objective, StatIndex stat) {
    return std::ranges::all_of(objective.rivals, [&](const MatchupPair& rival) {
        return objective.rules->effect(rival.dealt, ofAttacker(stat)) == Effect::None;
    });
}

NoGainReason whyNothing(const Objective& objective, const Fighter& without, const Sheet& with,
                        StatIndex stat) {
    const GameInfo& game = objective.rules->info();
    if (isUseless(objective, stat)) {
        return {NoGain::NoEffect,
                {hasMonster(game, objective.rivals.front().dealt) ? "no_effect_on_monster"
                                                                  : "no_effect"}};
    }
    if (std::optional<Message> why =
            objective.rules->whyNotInDamage(objective.rivals.front().dealt, stat);
        why && objective.goal == Goal::Damage) {
        return {NoGain::NotModelled, *std::move(why)};
    }
    if (game.stats[stat].effect == Effect::NotModelled) {
        return {NoGain::NotModelled, {"gain_not_modelled"}};
    }
    if (std::optional<Message> why = objective.rules->whyUnknown(stat)) {
        return {NoGain::Unpublished, *std::move(why)};
    }
    for (const Pin& pin : without.build->pins) {
        if (pin.stat == stat || hides(game, pin, stat)) {
            return {NoGain::Pinned, {"gain_pinned", {{"stat", statTerm(game.stats[pin.stat].id)}}}};
        }
    }
    if (const std::optional<double> limit = limitReached(objective, without, stat)) {
        return {NoGain::Capped, {"gain_past_limit", {{"limit", *limit}}}};
    }
    for (const Flag& flag : with.flags) {
        if (flag.kind == FlagKind::Capped && flag.stat == game.stats[stat].id) {
            return {NoGain::Capped, flag.message};
        }
    }
    if (objective.goal == Goal::Survival && outlastsAll(objective, without)) {
        return {NoGain::Unread, {"gain_unhurt"}};
    }
    return {NoGain::Unread, {"gain_none"}};
}

std::optional<Message> whyLoss(const Objective& objective, const Fighter& without,
                               const Fighter& with, StatIndex stat) {
    if (objective.byWholeFights()) {
        const FightRules& fights = objective.rules->fights();
        for (const MatchupPair& rival : objective.rivals) {
            if (std::optional<Message> why = whatWorsens(fights.offense(foughtBy(without, rival)),
                                                         fights.offense(foughtBy(with, rival)))) {
                return why;
            }
        }
    }
    return objective.rules->whyItHurts(stat);
}

bool outlastsAll(const Objective& objective, const Fighter& own) {
    return objective.byWholeFights() &&
           std::ranges::all_of(objective.rivals, [&](const MatchupPair& rival) {
               return sustainedOf(*objective.rules, foughtBy(own, rival)).loss(Side::Attacker) <= 1;
           });
}

} // namespace yunque
