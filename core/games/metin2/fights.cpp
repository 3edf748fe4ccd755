#include "core/games/metin2/fights.h"

#include "core/games/flows/tracer.h"
#include "core/games/metin2/duel.h"
#include "core/games/metin2/limits.h"
#include "core/games/metin2/rotation_flags.h"

namespace yunque::metin2 {
namespace {

using Kind = FightPart::Kind;

FightPart partOf(const SkillMove<double>& move, FightPart::Use use, double perSecond) {
    return {Kind::Skill, move.attack->id,      use,
            move.damage, move.cooldown / 1000, real(move.skill->busy) / 1000,
            perSecond};
}

FightPart skillPart(const HitContext& context, const KnownSkill& known,
                    const Rotation<double>& rotation, const Rates<double>& rates) {
    using Use = FightPart::Use;
    for (std::size_t i = 0; i < rotation.skills.size(); ++i) {
        if (const SkillMove<double>& move = rotation.skills[i]; move.attack == known.attack) {
            return partOf(move, move.used > 0 ? Use::Used : Use::TooWeak, rates.skills[i]);
        }
    }
    const bool allowed = known.use == Use::Used || known.use == Use::LeftOut;
    if (!allowed || canCast(context) == 0) {
        return {Kind::Skill, known.attack->id, allowed ? Use::Mounted : known.use};
    }
    // Leaving a skill out is a way round one that cannot be computed.
    const auto move = attempt([&] { return skillMove(context, *known.attack, rotation.normal); });
    return move ? partOf(*move, Use::LeftOut, 0)
                : FightPart{Kind::Skill, known.attack->id, Use::LeftOut};
}

/// The same as hitDamage, in a form that bounds well while it is not known which skills are used:
/// a skill's time goes to it or to normal hits, whichever does more but for the rounding of both.
Expr openHitDamage(const Rotation<Expr>& rotation, const Rates<Expr>& rates, const Expr& horse) {
    const Expr perMs = rotation.normal.damage / rotation.normal.time;
    Expr busy = 0;
    Expr sum = 0;
    for (const SkillMove<Expr>& move : rotation.skills) {
        const double time = real(move.skill->busy);
        Expr damage = move.damage;
        if (move.droppable) {
            const Expr filled = perMs * time;
            const Expr better = max(damage, filled);
            const double rounding = 0.51 + 0.51 * time / rotation.normal.time.range().low;
            const Expr either = between(better - rounding, better, mix(move.used, damage, filled));
            damage = unless(move.used, unless(1 - move.used, either, damage), filled);
        }
        busy = busy + time / move.cooldown;
        sum = sum + (1000 / move.cooldown) * damage;
    }
    return unless(max(busy - 1, horse), hitDamage(rotation, rates),
                  sum + perMs * (1000 * (1 - busy)));
}

} // namespace

Pressure Fights::pressure(const Matchup& matchup) const {
    const Rotation<double> rotation = rotationOf<HitContext>(m_data, matchup);
    const Rates<double> rates = ratesOf(rotation);
    return pressureOf(m_data.fight, rotation, rates, hitDamage(rotation, rates));
}

PressureAs<Expr> Fights::openPressure(const OpenMatchup& open) const {
    const Rotation<Expr> rotation = rotationOf<OpenHitContext>(m_data, open);
    const Rates<Expr> rates = ratesOf(rotation);
    const Expr horse = open.total(ofAttacker(m_data.stats.horseLevel));
    return pressureOf(m_data.fight, rotation, rates, openHitDamage(rotation, rates, horse));
}

Offense Fights::offense(const Matchup& matchup) const {
    const Rotation<double> rotation = rotationOf<HitContext>(m_data, matchup);
    const Rates<double> rates = ratesOf(rotation);
    const NormalMove<double>& normal = rotation.normal;

    Offense offense{pressureOf(m_data.fight, rotation, rates, hitDamage(rotation, rates))};
    offense.parts.push_back({Kind::Normal, normalAttack, FightPart::Use::Used, normal.damage,
                             normal.time / 1000, normal.time / 1000, rates.normal});
    for (const KnownSkill& known : repertoireOf(m_data.game, *matchup.attacker.build)) {
        offense.parts.push_back(
            skillPart(HitContext(m_data, matchup, known.attack->id), known, rotation, rates));
    }

    const auto add = [&](Kind kind, const char* id, double damage, double perSecond) {
        if (damage * perSecond > 0) {
            offense.parts.push_back(
                {.kind = kind, .id = id, .damage = damage, .perSecond = perSecond});
        }
    };
    for (const Affliction kind : {Affliction::Poison, Affliction::Burning}) {
        const Ticks<double> ticks = ticksOf(m_data.fight, kind, rotation, rates);
        if (kind == Affliction::Burning || !rotation.onMonster) {
            add(kind == Affliction::Poison ? Kind::Poison : Kind::Burning, idOf(kind), ticks.damage,
                ticks.perSecond);
        }
    }
    add(Kind::LifeSteal, "steal_hp", normal.stolen, rates.normal);
    return offense;
}

Schedule Fights::schedule(const Matchup& matchup, int potions) const {
    return scheduleOf(m_data.fight, rotationOf<HitContext>(m_data, matchup),
                      percentOf(whole(hpOf(m_data.game, matchup.attacker)), potions));
}

std::vector<StatRef> Fights::reads(const Matchup& matchup) const {
    const Stats& s = m_data.stats;
    std::vector<StatRef> reads{ofAttacker(s.attackSpeed), ofTarget(s.maxHp)};
    const Path path;
    std::vector<Step> steps;
    for (const HitContext& context : attacksOf(matchup)) {
        Tracer flow(path, steps);
        anyHit(flow, context);
        if (context.skill != nullptr && !context.skill->repeats) {
            reads.push_back(ofAttacker(s.castSpeed));
        }
    }
    for (const Step& step : steps) {
        append(reads, step.reads);
    }
    return reads;
}

/// A skill's chances are the last to become certain, so those are the ones that are judged.
std::vector<Flag> Fights::flags(const Matchup& matchup) const {
    const std::vector<HitContext> attacks = attacksOf(matchup);
    std::vector<Flag> flags = chanceFlags(attacks.back());
    append(flags, rotationFlags(attacks));
    return flags;
}

std::optional<double> Fights::limit(const Matchup& matchup, StatRef stat) const {
    const Matchup own = stat.side == Side::Attacker ? matchup : matchup.reversed();
    if (stat.stat == m_data.stats.dex) {
        const auto gainsFromIt = [&](const HitContext& one) {
            return one.attackerClass.secondStat == stat.stat ||
                   (one.skill != nullptr && one.skill->formula.uses(Dex));
        };
        if (std::ranges::any_of(attacksOf(own), gainsFromIt)) {
            return std::nullopt;
        }
        return dexterityForTopRating(
            m_data, std::min(own.attacker.character().level, own.target.character().level));
    }
    return limitOf(attacksOf(own).back(), ofAttacker(stat.stat));
}

std::vector<ChartInfo> Fights::defaultCharts(const Matchup& matchup) const {
    return {
        {ofTarget(resistanceAgainst(matchup))},
        {ofAttacker(m_data.stats.critical)},
        {ofAttacker(resistanceAgainst(matchup.reversed()))},
    };
}

std::vector<HitContext> Fights::attacksOf(const Matchup& matchup) const {
    std::vector<HitContext> attacks{HitContext(m_data, matchup, normalAttack)};
    for (const KnownSkill& known : repertoireOf(m_data.game, *matchup.attacker.build)) {
        HitContext context(m_data, matchup, known.attack->id);
        if (known.use == FightPart::Use::Used && canCast(context) > 0) {
            attacks.push_back(std::move(context));
        }
    }
    return attacks;
}

StatIndex Fights::resistanceAgainst(const Matchup& matchup) const {
    const std::vector<HitContext> attacks = attacksOf(matchup);
    const bool caster = std::ranges::any_of(attacks, [](const HitContext& one) {
        return one.skill != nullptr && one.skill->kind == SkillKind::Magic;
    });
    const HitContext& normal = attacks.front();
    return caster ? m_data.stats.resistMagic
                  : normal.weaponResistance().value_or(normal.attackerClass.resistance);
}

} // namespace yunque::metin2
