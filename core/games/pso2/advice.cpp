#include "core/games/pso2/advice.h"

#include "core/games/pso2/formula.h"

#include <cmath>

namespace yunque::pso2 {
namespace {

// The two purchases that the guide's question is put in terms of.
constexpr Whole moreAttack = 100;
constexpr double moreMultiplier = 10;

std::optional<Flag> dexFlag(const Strike& strike) {
    const auto dex = static_cast<double>(strike.attacker(strike.data.stats.dex));
    if (strike.ignoresDex() && dex > 0) {
        return Flag{.kind = FlagKind::NoEffect,
                    .message = {"dex_unused"},
                    .stat = "dex",
                    .side = Side::Attacker};
    }
    const std::optional<Whole> enough = strike.dexForCeiling();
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
double smoothMean(const Strike& strike) {
    const auto factor = factorOf<Fraction>(strike, {});
    const auto high = damageAt<Fraction>(strike, strike.weapon, factor);
    const auto low = damageAt<Fraction>(strike, lowestRoll<Fraction>(strike), factor);
    return std::lerp(over(low + high, 2).approximate(),
                     criticalOf<Fraction>(strike, high).approximate(),
                     probabilityOf(strike.criticalChance()));
}

Message whatPays(const Strike& strike) {
    Strike stronger = strike;
    stronger.body = strike.body + moreAttack;
    const double gain = 100 * (smoothMean(stronger) / smoothMean(strike) - 1);
    return {"what_pays",
            {{"stat",
              statTerm(strike.data.game.stats[strike.data.stats.attack.at(strike.attack.type)].id)},
             {"attack", static_cast<double>(moreAttack)},
             {"gain", std::round(gain * 10) / 10},
             {"percent", moreMultiplier},
             {"equal", std::round(moreAttack * moreMultiplier / gain)}}};
}

} // namespace

std::vector<Flag> strikeFlags(const Strike& strike) {
    std::vector<Flag> flags;
    const auto advise = [&](Message message) {
        flags.push_back({.message = std::move(message), .side = Side::Attacker});
    };
    if (const std::optional<Flag> flag = dexFlag(strike)) {
        flags.push_back(*flag);
    }
    if (strike.matchup.attacker.build->itemIn("weapon") == nullptr) {
        advise({"no_weapon", {{"name", strike.matchup.attacker.character().name}}});
    }
    if (strike.attack.splitUnknown) {
        advise({"split_unknown", {{"attack", Term{"attack", strike.matchup.attack}}}});
    }

    Whole least = largestDamage;
    Whole most = 0;
    for (const Share& hit : strike.attack.shares) {
        const Span span = spanOf(strike, hit);
        least = std::min(least, span.plain.low);
        most = std::max(most, span.plain.high);
    }
    if (least == 1) {
        advise({most == 1 ? "always_one" : "down_to_one",
                {{"name", strike.matchup.target.character().name}}});
    } else if (smoothMean(strike) > 0) {
        advise(whatPays(strike));
    }
    return flags;
}

} // namespace yunque::pso2
