// A melee hit or an arrow, step by step as docs/metin2.md numbers them.
#pragma once

#include "core/games/metin2/bout.h"

namespace yunque::metin2 {

template <class Flow>
void noteDefense(Flow& hit, const HitContext& context) {
    const Applied total = context.target(context.stats.totalDefense);
    const Applied percent = context.target(context.stats.defensePct);
    if (percent.value != 0) {
        hit.note(percent.label(), static_cast<double>(defenseOf(context)),
                 [&] { return percentOf(Worked(total.value), 100 + percent.value).working; });
    }
}

/// Step 5.
template <class Flow>
void defenseAndFloor(Flow& hit, const auto& context) {
    const auto defense = defenseOf(context);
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

/// Step 10.
template <class Flow>
void reflection(Flow& hit, const auto& context) {
    const auto reflect = context.target(context.stats.reflect);
    hit.sideEffect(
        reflect.label(), 100, [&](const auto& d) { return percentOf(d, reflect.value); },
        [&](Flow& back) { lastModifiers(back, context, Side::Attacker); });
}

/// What the attacker gains from the damage after step 12. Life steal is also lost by the target.
template <class Flow>
void lifeGains(Flow& hit, const auto& context) {
    const auto steal = context.attacker(context.stats.stealHp);
    hit.sideEffect(steal.label(Basis::Stock), 10,
                   [&](const auto& d) { return percentOf(d, steal.value); });

    if (const std::optional<Whole> power = context.buffPower(Side::Attacker, "enchanted_blade")) {
        hit.sideEffect({"enchanted_blade", Basis::Stock}, 80,
                       [&](const auto& d) { return percentOf(d, *power / 10); });
    }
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
    noteBout(hit, context);         // the guide rolls poison here, before the block
    weaponResistance(hit, context); // 7

    const auto avoidance = context.target(context.bow ? s.dodge : s.block);
    hit.miss(avoidance.label(), avoidance.value); // 8

    targetBuffs(hit, context); // 9

    if (!context.bow) {
        reflection(hit, context); // 10
    }
    criticalAndPierce(hit, context); // 11 and 12
    lifeGains(hit, context);

    raiseBy(hit, context.attacker(s.averageDamage)); // 13
    lowerBy(hit, context.target(s.resistAverage));
    lastModifiers(hit, context); // 14
}

} // namespace yunque::metin2
