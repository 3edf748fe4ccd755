#include "core/games/pso2/advice.h"

#include "core/games/pso2/formula.h"

#include <cmath>

namespace yunque::pso2 {
namespace {

// The two purchases that the guide's question is put in terms of.
constexpr Whole moreAttack = 100;
constexpr double moreMultiplier = 10;

std::optional<Flag> dexFlag(const HitContext& context) {
    const auto dex = static_cast<double>(context.attacker(context.data.stats.dex));
    if (context.ignoresDex() && dex > 0) {
        return Flag{.kind = FlagKind::NoEffect,
                    .message = {"dex_unused"},
                    .stat = "dex",
                    .side = Side::Attacker};
    }
    const std::optional<Whole> enough = context.dexForCeiling();
    if (!enough || dex <= static_cast<double>(std::max<Whole>(*enough, 0))) {
        return std::nullopt;
    }
    const auto limit = static_cast<double>(std::max<Whole>(*enough, 0));
    return Flag{.kind = FlagKind::Saturated,
                .message = {"dex_past_ceiling", {{"limit", limit}, {"excess", dex - limit}}},
                .stat = "dex",
                .limit = limit,
                .excess = dex - limit,
                .side = Side::Attacker};
}

/// Without rounding, which would make a comparison of small hits jump about.
double smoothMean(const HitContext& context) {
    const auto factor = factorOf<Fraction>(context, {});
    const auto high = damageAt<Fraction>(context, context.weapon, factor);
    const auto low = damageAt<Fraction>(context, lowestRoll<Fraction>(context), factor);
    return std::lerp(over(low + high, 2).approximate(),
                     criticalOf<Fraction>(context, high).approximate(),
                     probabilityOf(context.criticalChance()));
}

Message whatPays(const HitContext& context) {
    HitContext stronger = context;
    stronger.body = context.body + moreAttack;
    const double gain = 100 * (smoothMean(stronger) / smoothMean(context) - 1);
    return {
        "what_pays",
        {{"stat",
          statTerm(context.data.game.stats[context.data.stats.attack.at(context.attack.type)].id)},
         {"attack", static_cast<double>(moreAttack)},
         {"gain", std::round(gain * 10) / 10},
         {"percent", moreMultiplier},
         {"equal", std::round(moreAttack * moreMultiplier / gain)}}};
}

} // namespace

std::vector<Flag> hitFlags(const HitContext& context) {
    std::vector<Flag> flags;
    const auto advise = [&](Message message) {
        flags.push_back({.message = std::move(message), .side = Side::Attacker});
    };
    if (const std::optional<Flag> flag = dexFlag(context)) {
        flags.push_back(*flag);
    }
    if (context.matchup.attacker.build->itemIn("weapon") == nullptr) {
        advise({"no_weapon", {{"name", context.matchup.attacker.character().name}}});
    }
    const bool converts = std::ranges::any_of(context.boosts, [&](const Boost& boost) {
        return Fraction() < context.data.skills.at(std::string(boost.id)).perElement;
    });
    const bool early = context.data.era == Era::Early;
    if ((early || context.attack.type == Technique) && !converts &&
        context.attacker(context.data.stats.element) > 0) {
        flags.push_back({.kind = FlagKind::NoEffect,
                         .message = {early ? "element_unused" : "element_not_on_techniques"},
                         .stat = "element_value",
                         .side = Side::Attacker});
    }
    if (context.attack.splitUnknown) {
        advise({"split_unknown", {{"attack", Term{"attack", context.matchup.attack}}}});
    }

    Whole least = largestDamage;
    Whole most = 0;
    for (const Share& hit : context.attack.shares) {
        const Span span = spanOf(context, hit);
        least = std::min(least, span.plain.low);
        most = std::max(most, span.plain.high);
    }
    if (least == 1) {
        advise({most == 1 ? "always_one" : "down_to_one",
                {{"name", context.matchup.target.character().name}}});
    } else if (smoothMean(context) > 0) {
        advise(whatPays(context));
    }
    return flags;
}

} // namespace yunque::pso2
