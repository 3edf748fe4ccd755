// One hit of a skill, step by step as docs/metin2.md numbers them.
#pragma once

#include "core/games/metin2/shared_steps.h"

namespace yunque::metin2 {

inline double skillPower(const Duel& duel) {
    return static_cast<double>(duel.data.power.at(duel.skillLevel())) / 100;
}

/// The formula's variables that stay the same from hit to hit.
inline std::vector<double> fixedInputs(const Duel& duel, const Rating& rating) {
    const Totals& totals = duel.matchup.attacker.totals;

    std::vector<double> inputs(InputCount);
    inputs[K] = skillPower(duel);
    inputs[Ar] = rating.net();
    inputs[Level] = static_cast<double>(duel.level);
    inputs[Str] = totals[duel.stats.str];
    inputs[Dex] = totals[duel.stats.dex];
    inputs[Vit] = totals[duel.stats.vit];
    inputs[Int] = totals[duel.stats.intelligence];
    inputs[Chain] = static_cast<double>(duel.situation("chain"));
    return inputs;
}

inline Whole chanceOf(const Formula& chance, const Duel& duel) {
    return truncated(chance.evaluate(fixedInputs(duel, duel.rating)));
}

inline std::vector<StatRef> statsInFormula(const Duel& duel) {
    const Stats& s = duel.stats;
    const std::array<StatIndex, 4> stats{s.str, s.dex, s.vit, s.intelligence};

    std::vector<StatRef> reads;
    for (std::size_t i = 0; i < stats.size(); ++i) {
        if (duel.skill->formula.uses(Str + i)) {
            reads.push_back(ofAttacker(stats[i]));
        }
    }
    return reads;
}

/// Step 1: `atk`.
template <class Flow>
Flow skillAttack(Flow atk, const auto& duel, const auto& rating) {
    attackValue(atk, duel, rating);
    if (!duel.skill->plainAttack) {
        classBonuses(atk, duel);
    }
    if (duel.skill->kind == SkillKind::Arrow) {
        arrowDistance(atk, duel, Basis::Stock);
    }
    return atk;
}

/// Step 1: `mwep`.
template <class Flow>
Flow magicWeapon(Flow mwep, const auto& duel) {
    const auto low = duel.attacker(duel.stats.magicMin);
    const auto high = duel.attacker(duel.stats.magicMax);
    const std::array range{low.ref, high.ref};
    mwep.roll({"magic_roll", Basis::Stock, range}, {low.value, high.value});

    const auto upgrade = duel.attacker(duel.stats.weaponUpgrade);
    mwep.step(upgrade.label(Basis::Stock), [&](const auto& w) { return w + upgrade.value; });
    return mwep;
}

/// Steps 1 and 2.
template <class Flow>
void skillFormula(Flow& hit, const auto& duel, const auto& rating) {
    const Formula& formula = duel.skill->formula;
    const auto inputs = fixedInputs(duel, rating);

    if (formula.uses(Atk) || formula.uses(Ar)) {
        noteRating(hit, duel, rating);
    }
    std::vector<RolledVariable<Flow>> rolled;
    if (formula.uses(Atk)) {
        rolled.push_back({Atk, skillAttack(hit.beside(), duel, rating)});
    }
    if (formula.uses(Mwep)) {
        rolled.push_back({Mwep, magicWeapon(hit.beside(), duel)});
    }

    const Basis powerBasis = duel.skillLevel() == "Ultra" ? Basis::Assumed : Basis::Guide;
    hit.note({"skill_power", powerBasis}, skillPower(duel),
             [&] { return Working::percent(100 * skillPower(duel)); });

    const std::vector<StatRef> reads = statsInFormula(duel);
    hit.formula({"formula", duel.skill->basis, reads}, formula, inputs, rolled);
}

/// Steps 3 and 4.
template <class Flow>
void positionBonuses(Flow& hit, const auto& duel) {
    const Skill& skill = *duel.skill;
    const bool dagger = duel.weapon == "dagger";

    if (skill.ambush) {
        const bool behind = duel.situation("behind") != 0;
        const bool hidden = duel.buffPower(Side::Attacker, "stealth").has_value();
        const double factor = 1 + (behind ? 0.5 : 0) + (dagger ? 0.5 : 0) + (hidden ? 0.5 : 0);
        hit.step({"ambush", behind ? Basis::Guide : Basis::Stock},
                 [&](const auto& v) { return timesReal(v, factor); });
    }
    if (skill.daggerFactor && dagger) {
        hit.step({"dagger_bonus", Basis::Stock},
                 [&](const auto& v) { return timesSingle(v, *skill.daggerFactor); });
    }
    if (duel.situation("splash") != 0) {
        hit.step({"splash", Basis::Stock},
                 [&](const auto& v) { return percentOf(v, skill.splash); });
    }
}

/// Runs `rest` both ways if the skill has this chance, and plainly if not.
template <class Flow, class Rest>
void withChance(Flow& hit, const auto& duel, std::string_view id,
                const std::optional<Formula>& chance, const Rest& rest) {
    if (chance) {
        hit.fork({id, Basis::Stock}, chanceOf(*chance, duel), rest);
    } else {
        rest(hit, false);
    }
}

/// Step 5.
template <class Flow>
void resistances(Flow& hit, const auto& duel) {
    const auto defense = duel.target(duel.stats.totalDefense);
    switch (duel.skill->kind) {
    case SkillKind::Melee:
        weaponResistance(hit, duel);
        withChance(
            hit, duel, "ignores_defense", duel.skill->ignoresDefense, [&](Flow& way, bool ignored) {
                if (!ignored) {
                    way.step(defense.label(), [&](const auto& v) { return v - defense.value; });
                }
            });
        break;
    case SkillKind::Arrow:
        lowerBy(hit, duel.target(duel.stats.resistArrow));
        break;
    case SkillKind::Magic:
        classBonuses(hit, duel);
        lowerBy(hit, duel.target(duel.stats.resistMagic));
        break;
    case SkillKind::Plain:
        break;
    }
}

/// Step 7, the one step that rounds to the nearest.
template <class Flow>
void magicPercent(Flow& hit, const auto& duel) {
    const auto magic = duel.attacker(duel.stats.magicPct);
    const auto both = duel.attacker(duel.stats.meleeMagicPct);
    const std::array reads{magic.ref, both.ref};
    hit.step({"magic_percent", Basis::Stock, reads}, [&](const auto& v) {
        return quotient(v * (100 + magic.value + both.value) + 50, 100);
    });
}

template <class Flow>
void skillHit(Flow& hit, const auto& duel) {
    const Skill& skill = *duel.skill;

    withChance(hit, duel, "ignores_evasion", skill.ignoresEvasion, [&](Flow& way, bool ignored) {
        auto rating = duel.rating;
        rating.evasion = ignored ? 0 : rating.evasion;
        skillFormula(way, duel, rating); // 1 and 2
    });
    positionBonuses(hit, duel); // 3 and 4
    resistances(hit, duel);     // 5

    if (duel.skillLevel() == "Ultra") {
        hit.step({"ultra"}, [](const auto& v) { return percentOf(v, 110); }); // 6
    }
    if (skill.kind == SkillKind::Magic || skill.kind == SkillKind::Plain) {
        magicPercent(hit, duel); // 7
    }
    criticalAndPierce(hit, duel); // 8

    raiseBy(hit, duel.attacker(duel.stats.skillDamage)); // 9
    lowerBy(hit, duel.target(duel.stats.resistSkill));
    lastModifiers(hit, duel);
}

} // namespace yunque::metin2
