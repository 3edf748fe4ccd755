// The steps that normal hits and skills share. Numbers are those of the normal hit in
// docs/metin2.md; flow.h explains the calls. `duel` is a Duel, or for the search an OpenDuel.
#pragma once

#include "core/games/metin2/duel.h"

#include <array>

namespace yunque::metin2 {

template <class Flow>
void raiseBy(Flow& hit, const auto& bonus) {
    hit.step(bonus.label(), [&](const auto& x) { return percentOf(x, 100 + bonus.value); });
}

template <class Flow>
void lowerBy(Flow& hit, const auto& resistance) {
    hit.step(resistance.label(),
             [&](const auto& x) { return percentOf(x, 100 - resistance.value); });
}

template <class Flow>
void noteRating(Flow& hit, const Duel& duel, const Rating& rating) {
    const std::array reads{ofAttacker(duel.stats.dex), ofTarget(duel.stats.dex)};
    hit.note({"rating", Basis::Guide, reads}, rating.net(), [&] {
        return Working::joined(Working::of(rating.accuracy), '-', Working::of(rating.evasion));
    });
}

/// Steps 1 to 3.
template <class Flow>
void attackValue(Flow& hit, const auto& duel, const auto& rating) {
    const Stats& s = duel.stats;
    const Whole levelPart = 2 * duel.level;

    const std::array range{ofAttacker(s.weaponMin), ofAttacker(s.weaponMax)};
    hit.roll({"weapon_roll", Basis::Guide, range},
             {duel.attacker(s.weaponMin).value, duel.attacker(s.weaponMax).value});

    const auto total = duel.attacker(s.totalAttack);
    const auto arrow = duel.attacker(s.arrowAttack);
    const std::array parts{total.ref, arrow.ref};
    hit.step({"with_weapon", Basis::Guide, std::span(parts).first(duel.bow ? 2 : 1)},
             [&](const auto& w) {
                 const auto x = total.value + 2 * w - levelPart;
                 return duel.bow ? x + arrow.value : x;
             });

    const auto upgrade = duel.attacker(s.weaponUpgrade);
    hit.step({"rated_attack", Basis::Guide, {&upgrade.ref, 1}}, [&](const auto& x) {
        return timesSingle(x, rating.net()) + levelPart + 2 * upgrade.value;
    });

    const auto party = duel.attacker(s.partyAttack);
    hit.step(party.label(), [&](const auto& a) { return a + party.value; });

    const auto percent = duel.attacker(s.attackPct).value + duel.attacker(s.meleeMagicPct).value;
    const std::array percents{ofAttacker(s.attackPct), ofAttacker(s.meleeMagicPct)};
    hit.step({"attack_percent", Basis::Guide, percents},
             [&](const auto& a) { return percentOf(a, 100 + percent); });
}

/// Step 4. It truncates the part that it takes off, not what is left: 877 at 15 % gives 746.
template <class Flow>
void classBonuses(Flow& hit, const auto& duel) {
    for (const StatIndex stat : {duel.stats.vsHuman, duel.targetClass.strongAgainst}) {
        const auto bonus = duel.attacker(stat);
        hit.step(bonus.label(), [&](const auto& a) { return a + percentOf(a, bonus.value); });
    }

    const auto resistance = duel.target(duel.attackerClass.resistance);
    hit.step(resistance.label(), [&](const auto& a) { return a - percentOf(a, resistance.value); });

    const auto pet = duel.attacker(duel.stats.petAttack);
    hit.step(pet.label(Basis::Assumed),
             [&](const auto& a) { return a + quotient(a * pet.value, 10000); });

    const auto theirPet = duel.target(duel.stats.petResist);
    hit.step(theirPet.label(Basis::Assumed),
             [&](const auto& a) { return a - quotient(a * theirPet.value, 10000); });
}

/// Step 6.
template <class Flow>
void arrowDistance(Flow& hit, const auto& duel, Basis basis) {
    const StatRef range = ofAttacker(duel.stats.bowRange);
    const auto share = duel.arrowShare();
    hit.step({"distance", basis, {&range, 1}}, [&](const auto& d) { return percentOf(d, share); });
}

/// Step 7.
template <class Flow>
void weaponResistance(Flow& hit, const auto& duel) {
    if (const std::optional<StatIndex> resistance = duel.weaponResistance()) {
        lowerBy(hit, duel.target(*resistance));
    }
}

/// Steps 11 and 12.
template <class Flow>
void criticalAndPierce(Flow& hit, const auto& duel) {
    const Stats& s = duel.stats;

    const std::array critical{ofAttacker(s.critical), ofTarget(s.resistCritical)};
    hit.chance({"critical", Basis::Guide, critical}, duel.netChance(s.critical, s.resistCritical),
               [](const auto& d) { return d * 2; });

    const auto defense = duel.defense();
    const std::array pierce{ofAttacker(s.pierce), ofTarget(s.resistPierce),
                            ofTarget(s.totalDefense), ofTarget(s.defensePct)};
    hit.chance({"pierce", Basis::Guide, pierce}, duel.netChance(s.pierce, s.resistPierce),
               [&](const auto& d) { return d + defense; });
}

/// Step 14.
template <class Flow>
void lastModifiers(Flow& hit, const auto& duel) {
    const Limits& limits = duel.data.limits;

    if (duel.buffPower(Side::Target, "dark_protection")) {
        hit.step({"dark_protection"}, [](const auto& d) { return d - quotient(d, 3); });
    }

    const auto shield = duel.target(duel.stats.shopDefense);
    hit.step(shield.label(), [&](const auto& d) {
        return d - least(limits.shopDefense, percentOf(d, shield.value));
    });

    const auto boost = duel.attacker(duel.stats.shopAttack);
    hit.step(boost.label(), [&](const auto& d) {
        return d + least(limits.shopAttack, percentOf(d, boost.value));
    });

    if (duel.situation("foreign_map") != 0) {
        hit.step({"foreign_map"}, [](const auto& d) { return percentOf(d, 90); });
    }
    if (duel.situation("monarch_attack") != 0) {
        hit.step({"monarch_attack"}, [](const auto& d) { return d + percentOf(d, 10); });
    }
    if (duel.situation("monarch_defense") != 0) {
        hit.step({"monarch_defense"}, [](const auto& d) { return d - percentOf(d, 10); });
    }

    const Whole special = duel.situation("special_pct");
    hit.step({"special_pct"}, [&](const auto& d) { return percentOf(d, 100 + special); });
}

} // namespace yunque::metin2
