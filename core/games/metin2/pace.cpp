#include "core/games/metin2/pace.h"

namespace yunque::metin2 {
namespace {

std::optional<Pace> weaponPace(const HitContext& context) {
    const HitRate rate = hitRateOf(context);
    const Whole speed = context.attacker(context.stats.attackSpeed).value;
    if (rate.from == HitRate::From::BareHands || speed <= 0) {
        return std::nullopt;
    }
    const double hitsPerSecond = rate.perSecond * static_cast<double>(speed) / 100;
    return Pace{hitsPerSecond,
                {rate.from == HitRate::From::SlowerSex ? "pace_slower_sex" : "pace_hits",
                 {{"rate", hitsPerSecond}}}};
}

std::optional<Pace> skillPace(const HitContext& context) {
    const double seconds = static_cast<double>(cooldownOf(context)) / 1000;
    if (seconds <= 0) {
        return std::nullopt;
    }
    return Pace{1 / seconds, {"pace_cooldown", {{"seconds", seconds}}}};
}

} // namespace

HitRate hitRateOf(const HitContext& context) {
    const auto weapon = context.data.weapons.find(context.weapon);
    if (weapon == context.data.weapons.end()) {
        return {context.data.fight.bareHands, HitRate::From::BareHands};
    }
    const std::map<std::string, double>& rates = weapon->second.hitsPerSecond;
    const auto rate =
        rates.size() == 1 ? rates.begin() : rates.find(context.matchup.attacker.character().sex);
    if (rate != rates.end()) {
        return {rate->second};
    }
    return {
        std::ranges::min_element(rates, {}, [](const auto& entry) { return entry.second; })->second,
        HitRate::From::SlowerSex};
}

Whole monsterHitTime(const HitContext& context) {
    constexpr Whole fastest = 250;
    const Stats& s = context.stats;
    const Whole speed = context.isBelow(Side::Attacker, s.hasteBelow)
                            ? fastest
                            : std::min(fastest, context.attacker(s.attackSpeed).value);
    return percentOf(2000, speed > 100 ? 10000 / speed : 200 - speed);
}

std::optional<Pace> paceOf(const HitContext& context) {
    if (context.monsters.attacker) {
        const double rate = 1000 / real(monsterHitTime(context));
        return Pace{rate, {"pace_hits", {{"rate", rate}}}};
    }
    return context.skill == nullptr ? weaponPace(context) : skillPace(context);
}

} // namespace yunque::metin2
