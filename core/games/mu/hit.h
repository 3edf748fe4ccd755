// A hit, step by step as docs/mu.md numbers them; flow.h explains the calls.
#pragma once

#include "core/games/flows/flow.h"
#include "core/games/mu/data.h"
#include "core/model/find.h"

#include "core/games/mu/attack.h"
#include <array>

namespace yunque::mu {

/// Step 5, in its order.
template <class Number>
struct ScalesOf {
    std::array<Number, 4> percents{}; ///< wings and pets
    Number addedFirst = 0;
    Number skill = 100;
    Number addedLast = 0;

    bool operator==(const ScalesOf&) const = default;
};

using Scales = ScalesOf<Whole>;

/// A matchup in MU's terms. Both references must outlive it.
template <class AnyMatchup, class Number>
struct HitContextOf {
    const Data& data;
    const AnyMatchup& matchup;
    std::string id = matchup.attack;
    AttackFigures<Number> attack = attackIn<Number>(data, matchup, id);

    /// Held to its cap.
    AppliedAs<Number> total(StatRef ref) const {
        using std::min;
        const StatInfo& stat = data.game.stats[ref.stat];
        return {stat.id, ref, whole(min(matchup.total(ref), stat.cap.value_or(stat.largest())))};
    }

    AppliedAs<Number> least{"damage_min", ofAttacker(data.stats.damageMin), attack.range.low};
    AppliedAs<Number> most{"damage_max", ofAttacker(data.stats.damageMax), attack.range.high};
    AppliedAs<Number> onCritical = total(ofAttacker(data.stats.criticalDamage));
    Number onExcellent = onCritical.value * isPhysical<Number>(data, matchup, id);
    AppliedAs<Number> critical = total(ofAttacker(data.stats.critical));
    AppliedAs<Number> excellent = total(ofAttacker(data.stats.excellent));
    AppliedAs<Number> ignore = total(ofAttacker(data.stats.ignoreDefense));
    AppliedAs<Number> doubled = total(ofAttacker(data.stats.doubleDamage));
    AppliedAs<Number> rate = total(ofTarget(data.stats.rate));
    AppliedAs<Number> defense = total(ofTarget(data.stats.totalDefense));
    AppliedAs<Number> reduction = total(ofTarget(data.stats.reduction));
    AppliedAs<Number> reflect = total(ofTarget(data.stats.reflect));
    AppliedAs<Number> ownReflect = total(ofAttacker(data.stats.reflect));
    std::array<AppliedAs<Number>, 4> modifiers{
        total(ofAttacker(data.stats.wingDamage)), total(ofTarget(data.stats.wingAbsorb)),
        total(ofAttacker(data.stats.petDamage)), total(ofTarget(data.stats.petAbsorb))};
    ScalesOf<Number> scales{{100 + modifiers[0].value, 100 - modifiers[1].value,
                             100 + modifiers[2].value, 100 - modifiers[3].value},
                            attack.addedFirst,
                            attack.percent,
                            attack.againstPlayers};
};

using HitContext = HitContextOf<Matchup, Whole>;

template <class Number>
Number excellentOf(const auto& context, const Number& most) {
    const Number raised = most + quotient(most, context.data.constants.excellentDivisor);
    return isZero(context.onExcellent) ? raised : raised + context.onExcellent;
}

template <class Number>
Number reduced(const Number& d, const auto& reduction) {
    return d - percentOf(d, reduction);
}

/// Steps 4 and 5 on one damage.
inline Whole softened(const HitContext& context, Whole damage) {
    damage = settled(reduced(settled(damage), context.reduction.value));
    const Scales& scales = context.scales;
    for (const Whole percent : scales.percents) {
        damage = percent == 100 ? damage : settled(percentOf(damage, percent));
    }
    damage = damage == 0 ? 0 : settled(percentOf(damage + scales.addedFirst, scales.skill));
    return damage == 0 ? 0 : damage + scales.addedLast;
}

/// Step 7: all that one side takes of a hit of `d`, as it bounces to and fro.
template <class Number>
Number bounced(const HitContext& context, Side taker, const Number& d) {
    std::optional<Number> sum;
    Whole inFlight = valueOf(d);
    for (Whole bounce = 0; bounce < context.data.constants.mostBounces; ++bounce) {
        const Side side = bounce % 2 == 0 ? Side::Attacker : Side::Target;
        const Number returned =
            percentOf(Number(inFlight),
                      (side == Side::Attacker ? context.reflect : context.ownReflect).value);
        inFlight = std::min(valueOf(returned), largestDamage);
        if (inFlight <= 0) {
            break;
        }
        if (side == taker) {
            sum = sum ? *sum + Number(inFlight) : returned;
        }
    }
    return sum.value_or(Number(0));
}

/// Step 2.
template <class Flow>
void rollDamage(Flow& hit, const auto& context) {
    const std::array range{context.least.ref, context.most.ref};
    const auto top = [&](const auto& d) { return std::decay_t<decltype(d)>{context.most.value}; };

    hit.fork(context.excellent.label(Basis::Stock), context.excellent.value,
             [&](Flow& branch, bool excellent) {
                 if (excellent) {
                     branch.step({"excellent_hit", Basis::Stock},
                                 [&](const auto& d) { return excellentOf(context, top(d)); });
                     return;
                 }
                 branch.fork(
                     context.critical.label(Basis::Stock), context.critical.value,
                     [&](Flow& twig, bool critical) {
                         if (critical) {
                             twig.step({"critical_hit", Basis::Stock}, top);
                             twig.step(context.onCritical.unlessZero(Basis::Stock),
                                       [&](const auto& d) { return d + context.onCritical.value; });
                         } else {
                             twig.roll({"roll", Basis::Stock, range},
                                       {context.least.value, context.most.value});
                         }
                     });
             });
}

/// A hit that the defence has stopped stays a miss.
template <class Flow>
void addIfLanded(Flow& hit, std::string_view id, const auto& amount,
                 std::span<const StatRef> reads = {}) {
    hit.step({id, Basis::Stock, reads, isZero(amount)},
             [&](const auto& d) { return d + least(1, d) * amount; });
}

/// Steps 1 to 6.
template <class Flow>
void hitDamage(Flow& hit, const auto& context) {
    hit.miss(context.rate.label(Basis::Guide), context.rate.value); // 1
    rollDamage(hit, context);                                       // 2

    hit.fork(context.ignore.label(Basis::Stock), context.ignore.value,
             [&](Flow& branch, bool ignored) {
                 if (!ignored) {
                     branch.step(context.defense.label(Basis::Guide),
                                 [&](const auto& d) { return d - context.defense.value; }); // 3
                 }
             });
    hit.step(context.reduction.label(Basis::Guide),
             [&](const auto& d) { return reduced(d, context.reduction.value); }); // 4

    const auto& scales = context.scales;
    for (std::size_t i = 0; i < scales.percents.size(); ++i) { // 5
        hit.step(context.modifiers.at(i).label(Basis::Assumed),
                 [&](const auto& d) { return percentOf(d, scales.percents.at(i)); });
    }
    addIfLanded(hit, "added_first", scales.addedFirst);
    hit.step({"skill_pct", Basis::Assumed},
             [&](const auto& d) { return percentOf(d, scales.skill); });
    const std::array pvpDamage{ofAttacker(context.data.stats.pvpDamage)};
    addIfLanded(hit, "against_players", scales.addedLast, pvpDamage);
    hit.chance(context.doubled.label(Basis::Stock), context.doubled.value,
               [](const auto& d) { return d * 2; }); // 6
}

template <class Flow>
void hitAndReflect(Flow& hit, const HitContext& context) {
    hitDamage(hit, context);

    const Whole chance = context.data.constants.reflectChance; // 7
    hit.sideEffect(context.reflect.label(Basis::Assumed), chance,
                   [&](const auto& d) { return bounced(context, Side::Attacker, d); });
    hit.sideEffect({"rebound", Basis::Assumed, {&context.ownReflect.ref, 1}}, chance,
                   [&](const auto& d) { return bounced(context, Side::Target, d); });
}

} // namespace yunque::mu
