#include "core/games/metin2/limits.h"

#include "core/games/metin2/totals.h"
#include "core/model/find.h"

namespace yunque::metin2 {
namespace {

struct Excess {
    FlagKind kind;
    const char* code;
    StatIndex stat;
    Whole amount;
    Whole limit;
    std::optional<Side> side;
};

std::vector<Flag> flagsFor(const GameInfo& game, const std::vector<Excess>& candidates) {
    std::vector<Flag> flags;
    for (const Excess& candidate : candidates) {
        if (candidate.amount <= candidate.limit) {
            continue;
        }
        flags.push_back(excessFlag(candidate.kind, candidate.code, game.stats[candidate.stat],
                                   static_cast<double>(candidate.amount),
                                   static_cast<double>(candidate.limit)));
        flags.back().side = candidate.side;
    }
    return flags;
}

/// The total at which a chance becomes certain, against this target and with this attack.
Whole certainAt(const HitContext& context, StatIndex resistance) {
    const Whole needed = 100 + context.target(resistance).value;
    return context.isSpell() ? totalForSkillChance(needed) : needed;
}

} // namespace

std::vector<Flag> limitFlags(const Data& data, const Fighter& fighter) {
    const Stats& s = data.stats;
    const Build& build = *fighter.build;
    const auto total = [&](StatIndex stat) { return whole(fighter.totals[stat]); };

    return flagsFor(data.game,
                    {
                        {FlagKind::Capped, "hp_percent_capped", s.hpPct,
                         percentOf(baseHp(data, build), total(s.hpPct)), data.limits.hpFromPercent},
                        {FlagKind::Capped, "sp_percent_capped", s.spPct,
                         percentOf(baseSp(data, build), total(s.spPct)), data.limits.spFromPercent},
                        {FlagKind::Saturated, "dex_saturated", s.dex, total(s.dex),
                         dexterityForTopRating(data, build.character.level)},
                    });
}

std::vector<Flag> limitFlags(const HitContext& context, const std::vector<Step>& steps) {
    const Stats& s = context.stats;
    const auto shareOfHit = [&](const Applied& percent) {
        const Step* step = findBy(steps, &Step::id, percent.id);
        return step == nullptr ? 0 : percentOf(step->before, percent.value);
    };

    return flagsFor(context.data.game,
                    {
                        {FlagKind::Capped, "shop_capped", s.shopDefense,
                         shareOfHit(context.target(s.shopDefense)), context.data.limits.shopDefense,
                         Side::Target},
                        {FlagKind::Capped, "shop_capped", s.shopAttack,
                         shareOfHit(context.attacker(s.shopAttack)), context.data.limits.shopAttack,
                         Side::Attacker},
                        {FlagKind::Saturated, "evasion_saturated", s.dex,
                         context.monsters.target ? 0 : context.target(s.dex).value,
                         dexterityForTopRating(context.data, context.level), Side::Target},
                    });
}

std::vector<Flag> chanceFlags(const HitContext& context) {
    const Stats& s = context.stats;
    return flagsFor(
        context.data.game,
        {
            {FlagKind::Saturated, "chance_certain", s.critical, context.attacker(s.critical).value,
             certainAt(context, s.resistCritical), Side::Attacker},
            {FlagKind::Saturated, "chance_certain", s.pierce, context.attacker(s.pierce).value,
             certainAt(context, s.resistPierce), Side::Attacker},
        });
}

std::optional<double> limitOf(const HitContext& context, StatRef stat) {
    const Stats& s = context.stats;
    if (stat.stat == s.dex) {
        return dexterityForTopRating(context.data, context.level);
    }
    if (stat == ofAttacker(s.critical)) {
        return certainAt(context, s.resistCritical);
    }
    if (stat == ofAttacker(s.pierce)) {
        return certainAt(context, s.resistPierce);
    }
    return std::nullopt;
}

} // namespace yunque::metin2
