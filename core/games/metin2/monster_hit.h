// A monster's hit on a player, step by step as docs/monsters.md numbers them.
#pragma once

#include "core/games/metin2/normal_hit.h"

namespace yunque::metin2 {

/// Steps 2 and 3.
template <class Flow>
void elementAndMultiplier(Flow& hit, const auto& context) {
    const Stats& s = context.stats;
    if (const std::optional<StatIndex> element = context.monsters.attacker->element) {
        const auto resistance = context.target(*element);
        hit.step(resistance.unlessZero(),
                 [&](const auto& a) { return a - quotient(a * (30 * resistance.value), 10000); });
    }

    const StatRef multiplier = ofAttacker(s.multiplier);
    const float times = static_cast<float>(context.matchup.total(multiplier) / 10000) *
                        (context.isBelow(Side::Attacker, s.rageBelow) ? 2.0F : 1.0F);
    hit.step({"damage_multiplier", Basis::Stock, {&multiplier, 1}},
             [&](const auto& a) { return timesSingle(a, times); });
}

template <class Flow>
void monsterHit(Flow& hit, const auto& context) {
    using Strikes = Monster::Strikes;
    const Stats& s = context.stats;
    const Strikes strikes = context.monsters.attacker->strikes;
    if (strikes == Strikes::Never) {
        hit.roll({"never_strikes", Basis::Stock}, {0, 0});
        return;
    }

    noteRating(hit, context, context.rating);
    attackValue(hit, context, context.rating); // 1
    elementAndMultiplier(hit, context);        // 2 and 3
    defenseAndFloor(hit, context);             // 4
    noteBout(hit, context);
    if (strikes == Strikes::Magic) {
        hit.rollIfBelow({"floor", Basis::Stock}, 3, {1, 5});
        lowerBy(hit, context.target(s.resistMagic)); // 5
    } else {
        if (strikes == Strikes::Arrow) {
            lowerBy(hit, context.target(s.resistArrow));
        }
        const auto avoidance = context.target(strikes == Strikes::Arrow ? s.dodge : s.block);
        hit.miss(avoidance.label(Basis::Stock), avoidance.value); // 6
        targetBuffs(hit, context);
    }
    if (strikes == Strikes::Melee) {
        reflection(hit, context);
    }

    criticalAndPierce(hit, context);                                                           // 7
    lowerBy(hit, context.target(strikes == Strikes::Magic ? s.resistSkill : s.resistAverage)); // 8
    shopAndMap(hit, context, Side::Target);                                                    // 9
    const auto deathblow = context.attacker(s.deathblow);
    hit.chance(deathblow.label(Basis::Stock), real(deathblow.value) / 4,
               [](const auto& d) { return d * 4; }); // 10
    specialPercent(hit, context);                    // 11
}

/// Of a player or of a monster.
template <class Flow>
void hitWithoutSkill(Flow& hit, const auto& context) {
    if (context.monsters.attacker) {
        monsterHit(hit, context);
    } else {
        normalHit(hit, context);
    }
}

} // namespace yunque::metin2
