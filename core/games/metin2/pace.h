// How often an attack comes.
#pragma once

#include "core/games/metin2/hit_context.h"

#include <cmath>

namespace yunque::metin2 {

struct HitRate {
    enum class From { Weapon, SlowerSex, BareHands };

    double perSecond = 0; ///< at speed 100
    From from = From::Weapon;
};

HitRate hitRateOf(const HitContext& context);

/// The least ms from one of a monster's hits to the next.
Whole monsterHitTime(const HitContext& context);

/// The ms that a normal hit takes in a whole fight, over Whole or Expr.
auto hitTime(const auto& context) -> decltype(context.attacker(0).value) {
    if (context.monsters.attacker) {
        return monsterHitTime(context);
    }
    const Whole thousandths = std::llround(1000 * hitRateOf(context).perSecond);
    const auto speed = greatest(1, context.attacker(context.stats.attackSpeed).value);
    return greatest(1, quotient(Whole{100'000'000}, thousandths * speed));
}

/// Of the context's skill, in ms.
auto cooldownOf(const auto& context) {
    using Integer = decltype(context.attacker(0).value);
    const Integer speed =
        context.skill->repeats ? Integer(100) : context.attacker(context.stats.castSpeed).value;
    const Integer percent =
        quotient(Whole{10'000}, greatest(100, speed)) + greatest(0, 100 - speed);
    return 10 * context.skill->cooldown * percent;
}

/// For one attack's damage per second. Nothing for bare hands, whose rate nobody has measured.
std::optional<Pace> paceOf(const HitContext& context);

} // namespace yunque::metin2
