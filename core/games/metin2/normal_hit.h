// A melee hit or an arrow, step by step as docs/metin2.md numbers them.
#pragma once

#include "core/games/metin2/shared_steps.h"

namespace yunque::metin2 {

template <class Flow>
void noteDefense(Flow& hit, const HitContext& context) {
    const Applied total = context.target(context.stats.totalDefense);
    const Applied percent = context.target(context.stats.defensePct);
    if (percent.value != 0) {
        hit.note(percent.label(), static_cast<double>(context.defense()),
                 [&] { return percentOf(Worked(total.value), 100 + percent.value).working; });
    }
}

/// Step 5.
template <class Flow>
void defenseAndFloor(Flow& hit, const auto& context) {
    const auto defense = context.defense();
    const auto total = context.target(context.stats.totalDefense);
    noteDefense(hit, context);
    hit.step(total.label(), [&](const auto& a) { return a - defense; });
    hit.rollIfBelow({"floor"}, 3, {1, 5});
}

/// Step 9.
template <class Flow>
void targetBuffs(Flow& hit, const auto& context) {
    if (const std::optional<Whole> power = context.buffPower(Side::Target, "berserk")) {
        hit.step({"berserk"}, [&](const auto& d) { return percentOf(d, 100 + *power / 4); });
    }
    if (const std::optional<Whole> power = context.buffPower(Side::Target, "fear")) {
        hit.step({"fear"}, [&](const auto& d) { return percentOf(d, 95 - *power / 5); });
    }
    lowerBy(hit, context.target(context.stats.blessing));
}

/// Ten ticks, each of 5 % of the target's HP less a tenth of its resistance.
template <class Flow>
void poison(Flow& hit, const HitContext& context) {
    const Stats& s = context.stats;
    const Whole hp = context.target(s.maxHp).value;
    const Whole perMille = std::max<Whole>(0, 50 - context.target(s.resistPoison).value);
    const std::array reads{ofAttacker(s.poison), ofTarget(s.resistPoison)};

    hit.sideEffect({"poison", Basis::Stock, reads}, context.attacker(s.poison).value,
                   [&](const auto& d) {
                       return quotient(std::decay_t<decltype(d)>{hp} * perMille, 1000) * 10;
                   });
}

template <class Flow>
void normalHit(Flow& hit, const auto& context) {
    const Stats& s = context.stats;

    noteRating(hit, context, context.rating);
    attackValue(hit, context, context.rating); // 1 to 3
    classBonuses(hit, context);                // 4
    defenseAndFloor(hit, context);             // 5
    if (context.bow) {
        arrowDistance(hit, context, Basis::Guide); // 6
    }
    poison(hit, context);           // the guide rolls it here, before the block
    weaponResistance(hit, context); // 7

    const auto avoidance = context.target(context.bow ? s.dodge : s.block);
    hit.miss(avoidance.label(), avoidance.value); // 8

    targetBuffs(hit, context); // 9

    if (!context.bow) {
        const auto reflect = context.target(s.reflect);
        hit.sideEffect(reflect.label(), 100, // 10
                       [&](const auto& d) { return percentOf(d, reflect.value); });
    }

    criticalAndPierce(hit, context); // 11 and 12

    const auto steal = context.attacker(s.stealHp);
    hit.sideEffect(steal.label(Basis::Stock), 10,
                   [&](const auto& d) { return percentOf(d, steal.value); });

    raiseBy(hit, context.attacker(s.averageDamage)); // 13
    lowerBy(hit, context.target(s.resistAverage));
    lastModifiers(hit, context); // 14
}

} // namespace yunque::metin2
