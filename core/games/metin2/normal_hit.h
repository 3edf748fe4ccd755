// A melee hit or an arrow, step by step as docs/metin2.md numbers them.
#pragma once

#include "core/games/metin2/shared_steps.h"

namespace yunque::metin2 {

template <class Flow>
void noteDefense(Flow& hit, const Duel& duel) {
    const Applied total = duel.target(duel.stats.totalDefense);
    const Applied percent = duel.target(duel.stats.defensePct);
    if (percent.value != 0) {
        hit.note(percent.label(), static_cast<double>(duel.defense()),
                 [&] { return percentOf(Worked(total.value), 100 + percent.value).working; });
    }
}

/// Step 5.
template <class Flow>
void defenseAndFloor(Flow& hit, const auto& duel) {
    const auto defense = duel.defense();
    const auto total = duel.target(duel.stats.totalDefense);
    noteDefense(hit, duel);
    hit.step(total.label(), [&](const auto& a) { return a - defense; });
    hit.rollIfBelow({"floor"}, 3, {1, 5});
}

/// Step 9.
template <class Flow>
void targetBuffs(Flow& hit, const auto& duel) {
    if (const std::optional<Whole> power = duel.buffPower(Side::Target, "berserk")) {
        hit.step({"berserk"}, [&](const auto& d) { return percentOf(d, 100 + *power / 4); });
    }
    if (const std::optional<Whole> power = duel.buffPower(Side::Target, "fear")) {
        hit.step({"fear"}, [&](const auto& d) { return percentOf(d, 95 - *power / 5); });
    }
    lowerBy(hit, duel.target(duel.stats.blessing));
}

/// Ten ticks, each of 5 % of the target's HP less a tenth of its resistance.
template <class Flow>
void poison(Flow& hit, const Duel& duel) {
    const Stats& s = duel.stats;
    const Whole hp = duel.target(s.maxHp).value;
    const Whole perMille = std::max<Whole>(0, 50 - duel.target(s.resistPoison).value);
    const std::array reads{ofAttacker(s.poison), ofTarget(s.resistPoison)};

    hit.sideEffect({"poison", Basis::Stock, reads}, duel.attacker(s.poison).value,
                   [&](const auto& d) {
                       return quotient(std::decay_t<decltype(d)>{hp} * perMille, 1000) * 10;
                   });
}

template <class Flow>
void normalHit(Flow& hit, const auto& duel) {
    const Stats& s = duel.stats;

    noteRating(hit, duel, duel.rating);
    attackValue(hit, duel, duel.rating); // 1 to 3
    classBonuses(hit, duel);             // 4
    defenseAndFloor(hit, duel);          // 5
    if (duel.bow) {
        arrowDistance(hit, duel, Basis::Guide); // 6
    }
    poison(hit, duel);           // the guide rolls it here, before the block
    weaponResistance(hit, duel); // 7

    const auto avoidance = duel.target(duel.bow ? s.dodge : s.block);
    hit.miss(avoidance.label(), avoidance.value); // 8

    targetBuffs(hit, duel); // 9

    if (!duel.bow) {
        const auto reflect = duel.target(s.reflect);
        hit.sideEffect(reflect.label(), 100, // 10
                       [&](const auto& d) { return percentOf(d, reflect.value); });
    }

    criticalAndPierce(hit, duel); // 11 and 12

    const auto steal = duel.attacker(s.stealHp);
    hit.sideEffect(steal.label(Basis::Stock), 10,
                   [&](const auto& d) { return percentOf(d, steal.value); });

    raiseBy(hit, duel.attacker(s.averageDamage)); // 13
    lowerBy(hit, duel.target(s.resistAverage));
    lastModifiers(hit, duel); // 14
}

} // namespace yunque::metin2
