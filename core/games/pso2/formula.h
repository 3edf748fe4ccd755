// The two damage formulas, as docs/pso2.md gives them. `Number` is Fraction for a result, or
// WorkedFraction for its working as well.
#pragma once

#include "core/games/flows/flow.h"
#include "core/games/pso2/strike.h"

namespace yunque::pso2 {

/// A factor of 1 is left out, so that a working shows only what counts.
template <class Number>
Number scaled(const Number& x, const Fraction& factor) {
    return factor < 1 || Fraction(1) < factor ? x * Number(factor) : x;
}

/// K.
template <class Number>
Number factorOf(const Strike& strike, const Share& hit) {
    Number factor = scaled(over(Number(strike.attack.power.front()), 100), hit.share);
    if (strike.isOn("just_attack")) {
        factor = scaled(factor, strike.data.constants.justAttack);
    }
    for (const Boost& boost : strike.boosts) {
        factor = boost.criticalOnly ? factor : scaled(factor, boost.times);
    }
    return scaled(factor, strike.multiplier);
}

template <class Number>
Number dexGap(const Strike& strike) {
    const StatIndex dex = strike.data.stats.dex;
    const Number own(strike.attacker(dex));
    const Fraction bonus = strike.dexBonus();
    const Number raised = bonus < 0            ? own - Number(Fraction() - bonus)
                          : Fraction() < bonus ? own + Number(bonus)
                                               : own;
    return raised - Number(strike.target(dex));
}

/// r, for the minimum.
template <class Number>
Number lowestRoll(const Strike& strike) {
    const Constants& constants = strike.data.constants;
    const Fraction gap = dexGap<Fraction>(strike);
    const auto ofWeapon = [&](const Fraction& share) {
        return Number(share) * Number(strike.weapon);
    };

    if (strike.isUnarmed()) {
        return Number(0);
    }
    if (strike.ignoresDex() || constants.ceiling * strike.weapon < gap * 2) {
        return ofWeapon(constants.ceiling);
    }
    if (strike.data.era == Era::Late && gap * 2 < constants.floor * strike.weapon) {
        return ofWeapon(constants.floor);
    }
    return Number(2) * Number(gap);
}

/// Before rounding.
template <class Number>
Number damageAt(const Strike& strike, const Fraction& roll, const Fraction& factor) {
    const Data& data = strike.data;
    const Fraction element = strike.isOn("weak_element") ? data.constants.weakElement : 1;
    const Fraction part = strike.isOn("weak_point") ? data.constants.weakPoint : 1;
    const Number net = Number(strike.body) + Number(roll) -
                       Number(strike.target(data.stats.defense.at(strike.attack.type)));

    const Fraction scale = data.era == Era::Late ? data.constants.lateScale : 1;
    if (data.era == Era::Early || strike.attack.type == Technique) {
        return scaled(scaled(scaled(scaled(over(net, 5), scale), factor), element), part);
    }
    const Number fromElement =
        scaled(Number(strike.weapon) * Number(Fraction(strike.attacker(data.stats.element), 100)),
               element);
    return scaled(scaled(over(scaled(net, part) + fromElement, 5), scale), factor);
}

template <class Number>
Number criticalOf(const Strike& strike, const Fraction& maximum) {
    Number damage(maximum);
    for (const Boost& boost : strike.boosts) {
        damage = boost.criticalOnly ? scaled(damage, boost.times) : damage;
    }
    return scaled(damage, strike.criticalMultiplier);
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

inline Span spanOf(const Strike& strike, const Share& hit) {
    const Era era = strike.data.era;
    const auto factor = factorOf<Fraction>(strike, hit);
    const auto maximum = damageAt<Fraction>(strike, strike.weapon, factor);
    return {{rounded(era, damageAt<Fraction>(strike, lowestRoll<Fraction>(strike), factor)),
             rounded(era, maximum)},
            rounded(era, criticalOf<Fraction>(strike, maximum)),
            strike.criticalChance()};
}

template <class Flow>
void land(Flow& hit, const Strike& strike, const Span& span) {
    const StatRef critical = ofAttacker(strike.data.stats.critical);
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
