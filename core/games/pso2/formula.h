// The two damage formulas, as docs/pso2.md gives them. `Number` is Fraction for a result, or
// WorkedFraction for its working as well.
#pragma once

#include "core/games/flows/flow.h"
#include "core/games/pso2/hit_context.h"

namespace yunque::pso2 {

/// A factor of 1 is left out, so that a working shows only what counts.
template <class Number>
Number scaled(const Number& x, const Fraction& factor) {
    return factor < 1 || Fraction(1) < factor ? x * Number(factor) : x;
}

/// K.
template <class Number>
Number factorOf(const HitContext& context, const Share& hit) {
    Number factor = scaled(over(Number(context.attack.power.front()), 100), hit.share);
    if (context.isOn("just_attack")) {
        factor = scaled(factor, context.data.constants.justAttack);
    }
    for (const Boost& boost : context.boosts) {
        factor = boost.criticalOnly ? factor : scaled(factor, boost.times);
    }
    return scaled(factor, context.multiplier);
}

template <class Number>
Number dexGap(const HitContext& context) {
    const StatIndex dex = context.data.stats.dex;
    const Number own(context.attacker(dex));
    const Fraction bonus = context.dexBonus();
    const Number raised = bonus < 0            ? own - Number(Fraction() - bonus)
                          : Fraction() < bonus ? own + Number(bonus)
                                               : own;
    return raised - Number(context.target(dex));
}

/// r, for the minimum.
template <class Number>
Number lowestRoll(const HitContext& context) {
    const Constants& constants = context.data.constants;
    const Fraction gap = dexGap<Fraction>(context);
    const auto ofWeapon = [&](const Fraction& share) {
        return Number(share) * Number(context.weapon);
    };

    if (context.isUnarmed()) {
        return Number(0);
    }
    if (context.ignoresDex() || constants.ceiling * context.weapon < gap * 2) {
        return ofWeapon(constants.ceiling);
    }
    if (context.data.era == Era::Late && gap * 2 < constants.floor * context.weapon) {
        return ofWeapon(constants.floor);
    }
    return Number(2) * Number(gap);
}

/// Before rounding.
template <class Number>
Number damageAt(const HitContext& context, const Fraction& roll, const Fraction& factor) {
    const Data& data = context.data;
    const Fraction element = context.isOn("weak_element") ? data.constants.weakElement : 1;
    const Fraction part = context.isOn("weak_point") ? data.constants.weakPoint : 1;
    const Number net = Number(context.body) + Number(roll) -
                       Number(context.target(data.stats.defense.at(context.attack.type)));

    const Fraction scale = data.era == Era::Late ? data.constants.lateScale : 1;
    if (data.era == Era::Early || context.attack.type == Technique) {
        return scaled(scaled(scaled(scaled(over(net, 5), scale), factor), element), part);
    }
    const Number fromElement =
        scaled(Number(context.weapon) * Number(Fraction(context.attacker(data.stats.element), 100)),
               element);
    return scaled(scaled(over(scaled(net, part) + fromElement, 5), scale), factor);
}

template <class Number>
Number criticalOf(const HitContext& context, const Fraction& maximum) {
    Number damage(maximum);
    for (const Boost& boost : context.boosts) {
        damage = boost.criticalOnly ? scaled(damage, boost.times) : damage;
    }
    return scaled(damage, context.criticalMultiplier);
}

inline Whole rounded(Era era, const Fraction& damage) {
    return settled(
        std::max<Whole>(1, era == Era::Early ? damage.roundedUp() : damage.roundedHalfUp()));
}

/// All that one hit can do.
struct Span {
    RollRange plain;
    Whole critical = 0;
    Whole criticalChance = 0;
};

inline Span spanOf(const HitContext& context, const Share& hit) {
    const Era era = context.data.era;
    const auto factor = factorOf<Fraction>(context, hit);
    const auto maximum = damageAt<Fraction>(context, context.weapon, factor);
    return {{rounded(era, damageAt<Fraction>(context, lowestRoll<Fraction>(context), factor)),
             rounded(era, maximum)},
            rounded(era, criticalOf<Fraction>(context, maximum)),
            context.criticalChance()};
}

template <class Flow>
void land(Flow& hit, const HitContext& context, const Span& span) {
    const StatRef critical = ofAttacker(context.data.stats.critical);
    hit.fork({"critical", Basis::Guide, {&critical, 1}}, span.criticalChance,
             [&](Flow& branch, bool cameUp) {
                 if (cameUp) {
                     branch.step({"critical_hit"}, [&](const auto& d) {
                         return std::decay_t<decltype(d)>{span.critical};
                     });
                 } else {
                     branch.roll({"roll"}, span.plain);
                 }
             });
}

} // namespace yunque::pso2
