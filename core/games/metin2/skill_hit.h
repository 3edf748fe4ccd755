// One hit of a skill, step by step as docs/metin2.md numbers them.
#pragma once

#include "core/games/metin2/monster_hit.h"
#include "core/games/metin2/normal_hit.h"

namespace yunque::metin2 {

/// Step 1: `atk`.
template <class Flow>
Flow skillAttack(Flow atk, const auto& context, const auto& rating) {
    attackValue(atk, context, rating);
    if (!context.skill->plainAttack) {
        classBonuses(atk, context);
    }
    if (context.skill->kind == SkillKind::Arrow) {
        arrowDistance(atk, context, Basis::Stock);
    }
    return atk;
}

/// Step 1: `mwep`.
template <class Flow>
Flow magicWeapon(Flow mwep, const auto& context) {
    const auto low = context.attacker(context.stats.magicMin);
    const auto high = context.attacker(context.stats.magicMax);
    const std::array range{low.ref, high.ref};
    mwep.roll({"magic_roll", Basis::Stock, range}, {low.value, high.value});

    const auto upgrade = context.attacker(context.stats.weaponUpgrade);
    mwep.step(upgrade.label(Basis::Stock), [&](const auto& w) { return w + upgrade.value; });
    return mwep;
}

/// Steps 1 and 2.
template <class Flow>
void skillFormula(Flow& hit, const auto& context, const auto& rating) {
    const Formula& formula = context.skill->formula;
    const auto inputs = fixedInputs(context, rating);

    if (formula.uses(Atk) || formula.uses(Ar)) {
        noteRating(hit, context, rating);
    }
    std::vector<RolledVariable<Flow>> rolled;
    if (formula.uses(Atk)) {
        rolled.push_back({Atk, skillAttack(hit.beside(), context, rating)});
    }
    if (formula.uses(Mwep)) {
        rolled.push_back({Mwep, magicWeapon(hit.beside(), context)});
    }

    const Basis powerBasis = context.skillLevel() == "Ultra" ? Basis::Assumed : Basis::Guide;
    hit.note({"skill_power", powerBasis}, skillPower(context),
             [&] { return Working::percent(100 * skillPower(context)); });

    const std::vector<StatRef> reads = statsIn(formula, context.stats);
    hit.formula({"formula", context.skill->basis, reads}, formula, inputs, rolled);
}

/// Steps 3 and 4.
template <class Flow>
void positionBonuses(Flow& hit, const auto& context) {
    const Skill& skill = *context.skill;
    const bool dagger = context.weapon == "dagger";

    if (skill.ambush) {
        const bool behind = context.situation("behind") != 0;
        const bool hidden = context.buffPower(Side::Attacker, "stealth").has_value();
        const double factor = 1 + (behind ? 0.5 : 0) + (dagger ? 0.5 : 0) + (hidden ? 0.5 : 0);
        hit.step({"ambush", behind ? Basis::Guide : Basis::Stock},
                 [&](const auto& v) { return timesReal(v, factor); });
    }
    if (skill.daggerFactor && dagger) {
        hit.step({"dagger_bonus", Basis::Stock},
                 [&](const auto& v) { return timesSingle(v, *skill.daggerFactor); });
    }
    hit.rollIfBelow({"skill_floor", Basis::Stock}, 3, {1, 5});
    if (context.situation("splash") != 0) {
        hit.step({"splash", Basis::Stock},
                 [&](const auto& v) { return percentOf(v, skill.splash); });
    }
}

/// Runs `rest` both ways if the skill has this chance, and plainly if not.
template <class Flow, class Rest>
void withChance(Flow& hit, const auto& context, std::string_view id,
                const std::optional<Formula>& chance, const Rest& rest) {
    if (chance) {
        hit.fork({id, Basis::Stock}, amountIn(context, *chance), rest);
    } else {
        rest(hit, false);
    }
}

/// Step 5.
template <class Flow>
void resistances(Flow& hit, const auto& context) {
    const auto defense = context.target(context.stats.totalDefense);
    switch (context.skill->kind) {
    case SkillKind::Melee:
        weaponResistance(hit, context);
        withChance(hit, context, "ignores_defense", context.skill->ignoresDefense,
                   [&](Flow& way, bool ignored) {
                       if (!ignored) {
                           way.step(defense.label(),
                                    [&](const auto& v) { return v - defense.value; });
                       }
                   });
        break;
    case SkillKind::Arrow:
        lowerBy(hit, context.target(context.stats.resistArrow));
        break;
    case SkillKind::Magic:
        classBonuses(hit, context);
        lowerBy(hit, context.target(context.stats.resistMagic));
        break;
    case SkillKind::Plain:
        break;
    }
}

/// Step 7, the one step that rounds to the nearest.
template <class Flow>
void magicPercent(Flow& hit, const auto& context) {
    const auto magic = context.attacker(context.stats.magicPct);
    const auto both = context.attacker(context.stats.meleeMagicPct);
    const std::array reads{magic.ref, both.ref};
    const auto percent = magic.value + both.value;
    hit.step({"magic_percent", Basis::Stock, reads, isZero(percent)},
             [&](const auto& v) { return quotient(v * (100 + percent) + 50, 100); });
}

template <class Flow>
void skillHit(Flow& hit, const auto& context) {
    const Skill& skill = *context.skill;

    withChance(hit, context, "ignores_evasion", skill.ignoresEvasion, [&](Flow& way, bool ignored) {
        auto rating = context.rating;
        rating.evasion = ignored ? 0 : rating.evasion;
        skillFormula(way, context, rating); // 1 and 2
    });
    positionBonuses(hit, context); // 3 and 4
    resistances(hit, context);     // 5

    if (context.skillLevel() == "Ultra") {
        hit.step({"ultra"}, [](const auto& v) { return percentOf(v, 110); }); // 6
    }
    if (skill.kind == SkillKind::Magic || skill.kind == SkillKind::Plain) {
        magicPercent(hit, context); // 7
    }
    criticalAndPierce(hit, context); // 8
    skillModifiers(hit, context);    // 9
    noteBout(hit, context);
}

/// One hit of the context's attack, whichever it is.
template <class Flow>
void anyHit(Flow& hit, const auto& context) {
    if (context.skill == nullptr) {
        hitWithoutSkill(hit, context);
    } else {
        skillHit(hit, context);
    }
}

} // namespace yunque::metin2
