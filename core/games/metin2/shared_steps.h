// The steps that normal hits and skills share. Numbers are those of the normal hit in
// docs/metin2.md; flow.h explains the calls. `context` is a HitContext, or for the search an
// OpenHitContext.
#pragma once

#include "core/games/metin2/hit_context.h"

#include <array>

namespace yunque::metin2 {

template <class Flow>
void raiseBy(Flow& hit, const auto& bonus) {
    hit.step(bonus.unlessZero(), [&](const auto& x) { return percentOf(x, 100 + bonus.value); });
}

template <class Flow>
void lowerBy(Flow& hit, const auto& resistance) {
    hit.step(resistance.unlessZero(),
             [&](const auto& x) { return percentOf(x, 100 - resistance.value); });
}

template <class Flow>
void noteRating(Flow& hit, const HitContext& context, const Rating& rating) {
    const std::array reads{ofAttacker(context.stats.dex), ofTarget(context.stats.dex)};
    hit.note({"rating", Basis::Guide, reads}, rating.net(), [&] {
        return Working::joined(Working::of(rating.accuracy), '-', Working::of(rating.evasion));
    });
}

/// Steps 1 to 3.
template <class Flow>
void attackValue(Flow& hit, const auto& context, const auto& rating) {
    const Stats& s = context.stats;
    const Whole levelPart = 2 * context.level;

    const std::array range{ofAttacker(s.weaponMin), ofAttacker(s.weaponMax)};
    hit.roll({"weapon_roll", Basis::Guide, range},
             {context.attacker(s.weaponMin).value, context.attacker(s.weaponMax).value});

    const auto total = context.attacker(s.totalAttack);
    const auto arrow = context.attacker(s.arrowAttack);
    const std::array parts{total.ref, arrow.ref};
    hit.step({"with_weapon", Basis::Guide, std::span(parts).first(context.bow ? 2 : 1)},
             [&](const auto& w) {
                 const auto x = total.value + 2 * w - levelPart;
                 return context.bow ? x + arrow.value : x;
             });

    const auto upgrade = context.attacker(s.weaponUpgrade);
    hit.step({"rated_attack", Basis::Guide, {&upgrade.ref, 1}}, [&](const auto& x) {
        return timesSingle(x, rating.net()) + levelPart + 2 * upgrade.value;
    });

    const auto party = context.attacker(s.partyAttack);
    hit.step(party.unlessZero(), [&](const auto& a) { return a + party.value; });

    const auto percent =
        context.attacker(s.attackPct).value + context.attacker(s.meleeMagicPct).value;
    const std::array percents{ofAttacker(s.attackPct), ofAttacker(s.meleeMagicPct)};
    hit.step({"attack_percent", Basis::Guide, percents, isZero(percent)},
             [&](const auto& a) { return percentOf(a, 100 + percent); });
}

/// Step 4. It truncates the part that it takes off, not what is left: 877 at 15 % gives 746.
template <class Flow>
void classBonuses(Flow& hit, const auto& context) {
    if (const std::optional<Monster>& monster = context.monsters.target) {
        for (const std::optional<StatIndex> stat :
             {monster->race, std::optional(context.stats.vsMonster)}) {
            if (stat) {
                const auto bonus = context.attacker(*stat);
                hit.step(bonus.unlessZero(Basis::Stock),
                         [&](const auto& a) { return a + percentOf(a, bonus.value); });
            }
        }
        return;
    }

    for (const StatIndex stat : {context.stats.vsHuman, context.targetClass.strongAgainst}) {
        const auto bonus = context.attacker(stat);
        hit.step(bonus.unlessZero(), [&](const auto& a) { return a + percentOf(a, bonus.value); });
    }

    const auto resistance = context.target(context.attackerClass.resistance);
    hit.step(resistance.unlessZero(),
             [&](const auto& a) { return a - percentOf(a, resistance.value); });

    const auto pet = context.attacker(context.stats.petAttack);
    hit.step(pet.unlessZero(Basis::Assumed),
             [&](const auto& a) { return a + quotient(a * pet.value, 10000); });

    const auto theirPet = context.target(context.stats.petResist);
    hit.step(theirPet.unlessZero(Basis::Assumed),
             [&](const auto& a) { return a - quotient(a * theirPet.value, 10000); });
}

/// Step 6.
template <class Flow>
void arrowDistance(Flow& hit, const auto& context, Basis basis) {
    const StatRef range = ofAttacker(context.stats.bowRange);
    const auto share = arrowShare(context);
    hit.step({"distance", basis, {&range, 1}}, [&](const auto& d) { return percentOf(d, share); });
}

/// Step 7.
template <class Flow>
void weaponResistance(Flow& hit, const auto& context) {
    if (const std::optional<StatIndex> resistance = context.weaponResistance()) {
        lowerBy(hit, context.target(*resistance));
    }
}

/// Steps 11 and 12.
template <class Flow>
void criticalAndPierce(Flow& hit, const auto& context) {
    const Stats& s = context.stats;

    const std::array critical{ofAttacker(s.critical), ofTarget(s.resistCritical)};
    hit.chance({"critical", Basis::Guide, critical},
               netChance(context, s.critical, s.resistCritical),
               [](const auto& d) { return d * 2; });

    const auto defense = defenseOf(context);
    const std::array pierce{ofAttacker(s.pierce), ofTarget(s.resistPierce),
                            ofTarget(s.totalDefense), ofTarget(s.defensePct)};
    hit.chance({"pierce", Basis::Guide, pierce}, netChance(context, s.pierce, s.resistPierce),
               [&](const auto& d) { return d + defense; });
}

/// Step 14 but for its end. For what is reflected, the attacker is the one who takes it.
template <class Flow>
void shopAndMap(Flow& hit, const auto& context, Side taker) {
    const bool byPlayer = !context.monsters[opposite(taker)];
    const Limits& limits = context.data.limits;

    if (context.buffPower(taker, "dark_protection")) {
        hit.step({"dark_protection"}, [](const auto& d) { return d - quotient(d, 3); });
    }

    const auto shield = context.applied({taker, context.stats.shopDefense});
    hit.step(shield.unlessZero(), [&](const auto& d) {
        return d - least(limits.shopDefense, percentOf(d, shield.value));
    });

    const auto boost = context.applied({opposite(taker), context.stats.shopAttack});
    hit.step(boost.unlessZero(), [&](const auto& d) {
        return d + least(limits.shopAttack, percentOf(d, boost.value));
    });

    if (byPlayer && context.situation("foreign_map") != 0) {
        hit.step({"foreign_map"}, [](const auto& d) { return percentOf(d, 90); });
    }
    if (byPlayer && context.situation("monarch_attack") != 0) {
        hit.step({"monarch_attack"}, [](const auto& d) { return d + percentOf(d, 10); });
    }
    if (!context.monsters[taker] && context.situation("monarch_defense") != 0) {
        hit.step({"monarch_defense"}, [](const auto& d) { return d - percentOf(d, 10); });
    }

    if (context.isBelow(taker, context.stats.stoneSkinBelow)) {
        hit.step({"stone_skin", Basis::Stock}, [](const auto& d) { return quotient(d, 2); });
    }
}

template <class Flow>
void specialPercent(Flow& hit, const auto& context) {
    const Whole special = context.situation("special_pct");
    hit.step({.id = "special_pct", .idle = special == 0},
             [&](const auto& d) { return percentOf(d, 100 + special); });
}

/// Step 14.
template <class Flow>
void lastModifiers(Flow& hit, const auto& context, Side taker = Side::Target) {
    shopAndMap(hit, context, taker);
    specialPercent(hit, context);
}

/// Step 9 of a skill, which burning takes too.
template <class Flow>
void skillModifiers(Flow& hit, const auto& context) {
    raiseBy(hit, context.attacker(context.stats.skillDamage));
    lowerBy(hit, context.target(context.stats.resistSkill));
    lastModifiers(hit, context);
}

} // namespace yunque::metin2
