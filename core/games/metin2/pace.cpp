#include "core/games/metin2/pace.h"

namespace yunque::metin2 {
namespace {

std::optional<Pace> weaponPace(const Duel& duel) {
    const auto weapon = duel.data.weapons.find(duel.weapon);
    const Whole speed = duel.attacker(duel.stats.attackSpeed).value;
    if (weapon == duel.data.weapons.end() || speed <= 0) {
        return std::nullopt;
    }

    const std::map<std::string, double>& rates = weapon->second.hitsPerSecond;
    auto rate = rates.find(rates.size() == 1 ? "any" : duel.matchup.attacker.character().sex);
    const bool guessed = rate == rates.end();
    if (guessed) {
        rate = std::ranges::min_element(rates, {}, [](const auto& entry) { return entry.second; });
    }

    const double hitsPerSecond = rate->second * static_cast<double>(speed) / 100;
    return Pace{hitsPerSecond,
                {guessed ? "pace_slower_sex" : "pace_hits", {{"rate", hitsPerSecond}}}};
}

std::optional<Pace> skillPace(const Duel& duel) {
    const Whole speed = duel.skill->repeats ? 100 : duel.attacker(duel.stats.castSpeed).value;
    const Whole percent = speed > 100 ? 10000 / speed : 200 - speed;
    const double seconds =
        static_cast<double>(percentOf(1000 * duel.skill->cooldown, percent)) / 1000;
    if (seconds <= 0) {
        return std::nullopt;
    }
    return Pace{1 / seconds, {"pace_cooldown", {{"seconds", seconds}}}};
}

} // namespace

std::optional<Pace> paceOf(const Duel& duel) {
    return duel.skill == nullptr ? weaponPace(duel) : skillPace(duel);
}

} // namespace yunque::metin2
