// A hit, step by step as docs/mu.md numbers them; flow.h explains the calls.
#pragma once

#include "core/games/flows/flow.h"
#include "core/games/mu/data.h"
#include "core/model/find.h"

#include <array>

namespace yunque::mu {

/// The percents of step 5, in their order.
using Scales = std::array<Whole, 5>;

/// A matchup in MU's terms. Both references must outlive it.
template <class AnyMatchup, class Number>
struct BlowOf {
    const Data& data;
    const AnyMatchup& matchup;

    /// Held to its cap.
    AppliedAs<Number> total(StatRef ref) const {
        using std::min;
        const StatInfo& stat = data.game.stats[ref.stat];
        return {stat.id, ref, whole(min(matchup.total(ref), stat.cap.value_or(stat.largest())))};
    }

    AppliedAs<Number> least = total(ofAttacker(data.stats.damageMin));
    AppliedAs<Number> most = total(ofAttacker(data.stats.damageMax));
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
    std::array<Number, 5> scales{100 + modifiers[0].value, 100 - modifiers[1].value,
                                 100 + modifiers[2].value, 100 - modifiers[3].value,
                                 whole(valueOr(matchup.situation, "skill_pct"))};
};

using Blow = BlowOf<Matchup, Whole>;

template <class Number>
Number excellentOf(const auto& blow, const Number& most) {
    return most + quotient(most, blow.data.constants.excellentDivisor);
}

template <class Number>
Number reduced(const Number& d, const auto& reduction) {
    return d - percentOf(d, reduction);
}

/// Steps 4 and 5 on one damage.
inline Whole softened(const Blow& blow, Whole damage) {
    damage = settled(reduced(settled(damage), blow.reduction.value));
    for (const Whole percent : blow.scales) {
        damage = percent == 100 ? damage : settled(percentOf(damage, percent));
    }
    return damage;
}

/// Step 7: all that one side takes of a hit of `d`, as it bounces to and fro.
template <class Number>
Number bounced(const Blow& blow, Side taker, const Number& d) {
    std::optional<Number> sum;
    Whole inFlight = valueOf(d);
    for (Whole bounce = 0; bounce < blow.data.constants.mostBounces; ++bounce) {
        const Side side = bounce % 2 == 0 ? Side::Attacker : Side::Target;
        const Number returned = percentOf(
            Number(inFlight), (side == Side::Attacker ? blow.reflect : blow.ownReflect).value);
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
void rollDamage(Flow& hit, const auto& blow) {
    const std::array range{blow.least.ref, blow.most.ref};
    const auto top = [&](const auto& d) { return std::decay_t<decltype(d)>{blow.most.value}; };

    hit.fork(blow.excellent.label(Basis::Stock), blow.excellent.value,
             [&](Flow& branch, bool excellent) {
                 if (excellent) {
                     branch.step({"excellent_hit", Basis::Stock},
                                 [&](const auto& d) { return excellentOf(blow, top(d)); });
                     return;
                 }
                 branch.fork(blow.critical.label(Basis::Stock), blow.critical.value,
                             [&](Flow& twig, bool critical) {
                                 if (critical) {
                                     twig.step({"critical_hit", Basis::Stock}, top);
                                 } else {
                                     twig.roll({"roll", Basis::Stock, range},
                                               {blow.least.value, blow.most.value});
                                 }
                             });
             });
}

template <class Flow>
void strike(Flow& hit, const auto& blow) {
    hit.miss(blow.rate.label(Basis::Guide), blow.rate.value); // 1
    rollDamage(hit, blow);                                    // 2

    hit.fork(blow.ignore.label(Basis::Stock), blow.ignore.value, [&](Flow& branch, bool ignored) {
        if (!ignored) {
            branch.step(blow.defense.label(Basis::Guide),
                        [&](const auto& d) { return d - blow.defense.value; }); // 3
        }
    });
    hit.step(blow.reduction.label(Basis::Guide),
             [&](const auto& d) { return reduced(d, blow.reduction.value); }); // 4

    for (std::size_t i = 0; i < blow.scales.size(); ++i) { // 5
        hit.step(i < blow.modifiers.size() ? blow.modifiers.at(i).label(Basis::Assumed)
                                           : Label{"skill_pct", Basis::Assumed},
                 [&](const auto& d) { return percentOf(d, blow.scales.at(i)); });
    }
    hit.chance(blow.doubled.label(Basis::Stock), blow.doubled.value,
               [](const auto& d) { return d * 2; }); // 6

    const Whole chance = blow.data.constants.reflectChance; // 7
    hit.sideEffect(blow.reflect.label(Basis::Assumed), chance,
                   [&](const auto& d) { return bounced(blow, Side::Attacker, d); });
    hit.sideEffect({"rebound", Basis::Assumed, {&blow.ownReflect.ref, 1}}, chance,
                   [&](const auto& d) { return bounced(blow, Side::Target, d); });
}

} // namespace yunque::mu
