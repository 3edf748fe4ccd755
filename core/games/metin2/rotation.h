// One side's attacks in a whole fight, and what they come to a second, as docs/metin2.md has it.
// It is written once over two kinds of Number: double, and Expr while gear is open.
#pragma once

#include "core/games/flows/enumerator.h"
#include "core/games/metin2/open_hit_context.h"
#include "core/games/metin2/pace.h"
#include "core/games/metin2/repertoire.h"
#include "core/games/metin2/skill_hit.h"

namespace yunque::metin2 {

/// The nearest whole. A half goes up, even if doubles leave it a little short.
template <class Number>
Number nearest(const Number& x) {
    using std::floor;
    return floor(x + 0.500001);
}

/// 1 or 0, as Expr has it.
inline double isPositive(double x) {
    return x > 0 ? 1 : 0;
}

inline bool isNothing(double x) {
    return x == 0;
}

inline bool isNothing(const Expr& x) {
    return isZero(x);
}

/// The mean of two figures by their weights, which are not both 0.
inline double weighted(double a, double ofA, double b, double ofB) {
    return std::lerp(b, a, ofA / (ofA + ofB));
}

/// It is only said to lie between them, which is exact for skills of one level.
inline Expr weighted(const Expr& a, const Expr& ofA, const Expr& b, const Expr& ofB) {
    return between(min(a, b), max(a, b), (a - b) * (ofA - ofB));
}

/// The means of one normal hit, misses included.
template <class Number>
struct NormalMove {
    Number damage;
    Number stolen;
    Number drained; ///< by Enchanted Blade
    Number reflected;
    Number time; ///< ms
    Bout<Number> bout;
};

template <class Number>
struct SkillMove {
    const AttackInfo* attack = nullptr;
    const Skill* skill = nullptr;
    Number damage;   ///< the mean of a cast
    Number cooldown; ///< ms
    Bout<Number> bout;
    bool droppable = false; ///< it is used only if it beats normal hits
    Number used;            ///< 1 or 0
};

template <class Number>
struct Rotation {
    NormalMove<Number> normal;
    std::vector<SkillMove<Number>> skills;
    bool onMonster = false;
    double regained = 0; ///< by a monster, each second
};

inline Enumerator flowFor(const HitContext& context) {
    using Detail = Enumerator::Detail;
    return Enumerator(context.matchup.roll,
                      context.skill == nullptr ? Detail::WithSideEffects : Detail::DamageAlone);
}

inline Bounder flowFor(const OpenHitContext& context) {
    return Bounder(context.matchup.roll);
}

template <class Context>
NormalMove<typename Context::Number> normalMove(const Context& context) {
    auto hit = flowFor(context);
    hitWithoutSkill(hit, context);
    return {.damage = hit.mean(),
            .stolen = hit.sideEffectMean("steal_hp"),
            .drained = hit.sideEffectMean("enchanted_blade"),
            .reflected = context.monsters.attacker ? 0 : hit.sideEffectMean("reflect"),
            .time = real(hitTime(context)),
            .bout = boutOf(context)};
}

/// 0 for a rider, who casts nothing; a skill that fires by itself goes on.
template <class Context>
typename Context::Number canCast(const Context& context) {
    using Number = typename Context::Number;
    const Number horse = context.total(ofAttacker(context.stats.horseLevel));
    return context.skill->repeats ? Number(1) : 1 - isPositive(horse);
}

template <class Context, class Number>
SkillMove<Number> skillMove(const Context& context, const AttackInfo& attack,
                            const NormalMove<Number>& normal) {
    const Skill& skill = *context.skill;
    auto hit = flowFor(context);
    skillHit(hit, context);

    SkillMove<Number> move{
        .attack = &attack,
        .skill = &skill,
        .damage = hit.mean() * skill.hits,
        .cooldown = real(greatest(skill.busy, cooldownOf(context))),
        .bout = boutOf(context),
        .droppable =
            !context.matchup.attacker.character().rotation && !skill.affliction && !skill.repeats,
        .used = canCast(context),
    };
    if (move.droppable) {
        move.used = move.used * isPositive(nearest(move.damage) * normal.time -
                                           nearest(normal.damage) * real(skill.busy) + 0.5);
    }
    return move;
}

/// `fight` is a Matchup for a HitContext, or an OpenMatchup for an OpenHitContext.
template <class Context>
Rotation<typename Context::Number> rotationOf(const Data& data, const auto& fight) {
    Rotation<typename Context::Number> rotation{normalMove(Context(data, fight, normalAttack))};
    rotation.onMonster = isMonster(data.game, fight.target.character());
    rotation.regained =
        isMonster(data.game, fight.attacker.character()) ? regainedBy(data, fight.attacker) : 0;
    for (const KnownSkill& known : repertoireOf(data.game, *fight.attacker.build)) {
        const Context context(data, fight, known.attack->id);
        if (known.use == FightPart::Use::Used && !isZero(whole(canCast(context)))) {
            rotation.skills.push_back(skillMove(context, *known.attack, rotation.normal));
        }
    }
    return rotation;
}

/// Casts and hits a second.
template <class Number>
struct Rates {
    Number normal;
    std::vector<Number> skills;
};

/// Skills share the time out if they need more than all of it, and normal hits fill what is left.
template <class Number>
Rates<Number> ratesOf(const Rotation<Number>& rotation) {
    using std::max;
    Number busy = 0;
    for (const SkillMove<Number>& move : rotation.skills) {
        busy = busy + move.used * (real(move.skill->busy) / move.cooldown);
    }
    Rates<Number> rates{max(Number(0), 1 - busy) * (1000 / rotation.normal.time)};
    rates.skills.reserve(rotation.skills.size());
    for (const SkillMove<Number>& move : rotation.skills) {
        const Number stretch = move.skill->repeats ? Number(1) : max(Number(1), busy);
        rates.skills.push_back(move.used * (1000 / move.cooldown) / stretch);
    }
    return rates;
}

template <class Number>
struct Ticks {
    Number damage = 0; ///< the mean of one
    Number perSecond = 0;
    Number tries = 0; ///< that take, a second
};

/// Bouts begin at a rate x while none runs, so one runs for xL/(1 + xL) of the time, L being its
/// length.
template <class Number>
Ticks<Number> ticksOf(const FightData& fight, Affliction kind, const Rotation<Number>& rotation,
                      const Rates<Number>& rates) {
    Number begun = 0;
    Number tick = 0;
    const auto add = [&](const Bout<Number>& bout, const Number& hitsPerSecond) {
        const Number rate = hitsPerSecond * (bout.percent / 100);
        if (bout.kind != kind || isNothing(rate)) {
            return;
        }
        // Every source of poison has the same tick, but a burning one goes by its skill's level.
        const bool same = kind == Affliction::Poison || isNothing(begun);
        tick = same ? bout.tick : weighted(bout.tick, rate, tick, begun);
        begun = begun + rate;
    };
    add(rotation.normal.bout, rates.normal);
    for (std::size_t i = 0; i < rotation.skills.size(); ++i) {
        add(rotation.skills[i].bout, rates.skills[i] * rotation.skills[i].skill->hits);
    }
    const double apart = real(fight.betweenTicks) / 1000;
    return {tick, (1 - 1 / (1 + begun * (apart * real(fight.ticksOf(kind))))) / apart, begun};
}

/// What the hits themselves do a second.
template <class Number>
Number hitDamage(const Rotation<Number>& rotation, const Rates<Number>& rates) {
    Number sum = 0;
    for (std::size_t i = 0; i < rotation.skills.size(); ++i) {
        sum = sum + rates.skills[i] * rotation.skills[i].damage;
    }
    return sum + rates.normal * rotation.normal.damage;
}

template <class Number>
PressureAs<Number> pressureOf(const FightData& fight, const Rotation<Number>& rotation,
                              const Rates<Number>& rates, const Number& ofHits) {
    const NormalMove<Number>& normal = rotation.normal;
    Number beside = rates.normal * normal.stolen;
    PressureAs<Number> pressure{.healed = rates.normal * (normal.stolen + normal.drained) +
                                          rotation.regained,
                                .reflected = rates.normal * normal.reflected};
    for (const Affliction kind : {Affliction::Poison, Affliction::Burning}) {
        const Ticks<Number> ticks = ticksOf(fight, kind, rotation, rates);
        if (kind == Affliction::Poison && rotation.onMonster) {
            const double apart = real(fight.betweenTicks) / 1000;
            pressure.onMonster = {ticks.tries, ticks.damage / apart,
                                  apart * real(fight.poisonTicks)};
        } else {
            beside = beside + ticks.damage * ticks.perSecond;
        }
    }
    pressure.dps = ofHits + beside;
    return pressure;
}

} // namespace yunque::metin2
