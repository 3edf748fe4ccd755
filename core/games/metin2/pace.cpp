#include "core/games/metin2/pace.h"

namespace yunque::metin2 {
namespace {

std::optional<Pace> weaponPace(const HitContext& context) {
    const auto weapon = context.data.weapons.find(context.weapon);
    const Whole speed = context.attacker(context.stats.attackSpeed).value;
    if (weapon == context.data.weapons.end() || speed <= 0) {
        return std::nullopt;
    }

    const std::map<std::string, double>& rates = weapon->second.hitsPerSecond;
    auto rate = rates.find(rates.size() == 1 ? "any" : context.matchup.attacker.character().sex);
    const bool guessed = rate == rates.end();
    if (guessed) {
        rate = std::ranges::min_element(rates, {}, [](const auto& entry) { return entry.second; });
    }

    const double hitsPerSecond = rate->second * static_cast<double>(speed) / 100;
    return Pace{hitsPerSecond,
                {guessed ? "pace_slower_sex" : "pace_hits", {{"rate", hitsPerSecond}}}};
}

std::optional<Pace> skillPace(const HitContext& context) {
    const Whole speed =
        context.skill->repeats ? 100 : context.attacker(context.stats.castSpeed).value;
    const Whole percent = speed > 100 ? 10000 / speed : 200 - speed;
    const double seconds =
        static_cast<double>(percentOf(1000 * context.skill->cooldown, percent)) / 1000;
    if (seconds <= 0) {
        return std::nullopt;
    }
    return Pace{1 / seconds, {"pace_cooldown", {{"seconds", seconds}}}};
}

} // namespace

std::optional<Pace> paceOf(const HitContext& context) {
    return context.skill == nullptr ? weaponPace(context) : skillPace(context);
}

} // namespace yunque::metin2
