#include "core/games/metin2/hit_context.h"

#include "core/model/find.h"

namespace yunque::metin2 {
namespace {

/// Both sides' dexterity goes with the attacker's level.
Rating ratingOf(const HitContext& context) {
    const auto points = [&](const Applied& dexterity) {
        const Whole raw = (4 * dexterity.value + 2 * context.level) / 6;
        return static_cast<float>(std::clamp<Whole>(raw, 0, context.data.limits.rating));
    };
    const float a = points(context.attacker(context.stats.dex));
    const float e = points(context.target(context.stats.dex));
    return {.accuracy = (a + 210) / 300, .evasion = (2 * e + 5) / (e + 95) * 3 / 10};
}

Whole skillChance(Whole total) {
    return total >= 10 ? 5 + (total - 10) / 4 : total / 2;
}

} // namespace

HitContext::HitContext(const Data& rules, const Matchup& fight)
    : data(rules), stats(rules.stats), matchup(fight),
      skill(fight.attack == normalAttack ? nullptr : &rules.skills.at(fight.attack)),
      attackerClass(rules.classes.at(fight.attacker.character().classId)),
      targetClass(rules.classes.at(fight.target.character().classId)),
      level(fight.attacker.character().level), weapon(fight.attacker.build->typeIn("weapon")),
      bow(weapon == "bow") {
    rating = ratingOf(*this);
}

Applied HitContext::applied(StatRef ref) const {
    const StatInfo& info = data.game.stats[ref.stat];
    const double total = matchup.total(ref);
    return {info.id, ref, whole(std::min(total, info.cap.value_or(total)))};
}

Whole HitContext::situation(const std::string& key) const {
    return whole(valueOr(matchup.situation, key));
}

std::optional<Whole> HitContext::buffPower(Side side, std::string_view buff) const {
    const Buff* active = findBy(matchup.fighter(side).build->buffs, &Buff::id, buff);
    return active == nullptr ? std::nullopt : std::optional(data.power.at(active->level));
}

std::string HitContext::skillLevel() const {
    return valueOr(matchup.attacker.character().skills, matchup.attack, data.game.topSkillLevel);
}

std::optional<StatIndex> HitContext::weaponResistance() const {
    const auto found = data.weapons.find(weapon);
    return found == data.weapons.end() ? std::nullopt : std::optional(found->second.resistance);
}

Whole HitContext::defense() const {
    const Whole percent = 100 + target(stats.defensePct).value;
    return std::max<Whole>(0, percentOf(target(stats.totalDefense).value, percent));
}

Whole HitContext::arrowShare() const {
    const Whole metresTooFar = situation("distance") - 5 - attacker(stats.bowRange).value;
    return std::clamp<Whole>(100 - 5 * metresTooFar, 0, 100);
}

Whole HitContext::netChance(StatIndex chance, StatIndex resistance) const {
    const Whole total = attacker(chance).value;
    return (skill == nullptr ? total : skillChance(total)) - target(resistance).value;
}

Whole dexterityForTopRating(const Data& data, Whole level) {
    return std::max<Whole>(0, (6 * data.limits.rating - 2 * level + 3) / 4);
}

Whole totalForSkillChance(Whole chance) {
    return chance >= 5 ? 10 + 4 * (chance - 5) : 2 * chance;
}

} // namespace yunque::metin2
