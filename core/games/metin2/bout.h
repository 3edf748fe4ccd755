// Poison and burning: the chance that one hit starts a bout, and what each of its ticks takes.
#pragma once

#include "core/games/flows/plain_flow.h"
#include "core/games/metin2/shared_steps.h"
#include "core/games/metin2/skill_inputs.h"

namespace yunque::metin2 {

template <class Number>
struct Bout {
    Affliction kind = Affliction::Poison;
    Number percent = 0; ///< from 0 to 100, for each hit
    Number tick = 0;
};

/// 5 % of a player's HP, or a monster's share by its rank, less a tenth of its resistance.
auto poisonTick(const auto& context) {
    const Whole rate = context.monsters.target ? context.monsters.target->poisonRate : 50;
    const auto perMille = greatest(0, rate - context.target(context.stats.resistPoison).value);
    PlainFlow tick(quotient(context.target(context.stats.maxHp).value * perMille, 1000));
    lastModifiers(tick, context);
    return tick.value();
}

auto burningTick(const auto& context) {
    PlainFlow tick(amountIn(context, context.data.burningTick));
    skillModifiers(tick, context);
    return tick.value();
}

/// Poison takes less often on a target of a higher level.
inline double poisonTakes(const HitContext& context) {
    const std::vector<double>& byGap = context.data.poisonByLevelGap;
    const Whole gap = context.matchup.target.character().level - context.level;
    return byGap[static_cast<std::size_t>(std::clamp<Whole>(gap, 0, std::ssize(byGap) - 1))] / 100;
}

/// Its chance is 0 for an attack that neither poisons nor burns.
template <class Context>
Bout<typename Context::Number> boutOf(const Context& context) {
    const Skill* skill = context.skill;
    if (skill != nullptr && !skill->affliction) {
        return {};
    }
    const auto tried = skill == nullptr ? context.attacker(context.stats.poison).value
                                        : amountIn(context, skill->affliction->chance);
    const auto percent = real(least(100, greatest(0, tried)));
    if (skill != nullptr && skill->affliction->kind == Affliction::Burning) {
        return {Affliction::Burning, percent, real(burningTick(context))};
    }
    return {Affliction::Poison, percent * poisonTakes(context), real(poisonTick(context))};
}

inline const char* idOf(Affliction kind) {
    return kind == Affliction::Poison ? "poison" : "burning";
}

/// Beside the hit: what a whole bout takes.
template <class Flow>
void noteBout(Flow& hit, const HitContext& context) {
    const Skill* skill = context.skill;
    if (skill != nullptr && !skill->affliction) {
        return;
    }
    const Stats& s = context.stats;
    const Bout<double> bout = boutOf(context);
    std::vector<StatRef> reads{ofTarget(s.resistPoison)};
    if (skill == nullptr) {
        reads.push_back(ofAttacker(s.poison));
    } else if (bout.kind == Affliction::Burning) {
        reads = statsIn(context.data.burningTick, s);
    }
    hit.sideEffect(
        {idOf(bout.kind), skill == nullptr ? Basis::Stock : skill->affliction->basis, reads},
        bout.percent, [&](const auto& d) {
            return std::decay_t<decltype(d)>{whole(bout.tick)} *
                   context.data.fight.ticksOf(bout.kind);
        });
}

} // namespace yunque::metin2
