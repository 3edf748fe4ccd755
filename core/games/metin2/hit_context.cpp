#include "core/games/metin2/hit_context.h"

#include "core/model/find.h"

namespace yunque::metin2 {
namespace {

Rating ratingOf(const HitContext& context) {
    const auto points = [&](const Applied& dexterity) {
        return static_cast<float>(ratingPoints(context, dexterity.value));
    };
    return {.accuracy = accuracyOf(points(context.attacker(context.stats.dex))),
            .evasion = evasionOf(points(context.target(context.stats.dex)))};
}

const Skill* skillOf(const Data& data, const std::string& attack) {
    if (attack == rotationAttack) {
        throw Refusal({"rotation_is_no_hit"});
    }
    return attack == normalAttack ? nullptr : &data.skills.at(attack);
}

} // namespace

HitContext::HitContext(const Data& rules, const Matchup& fight, std::string id)
    : data(rules), stats(rules.stats), matchup(fight), attack(std::move(id)),
      skill(skillOf(rules, attack)),
      attackerClass(rules.classes.at(fight.attacker.character().classId)),
      targetClass(rules.classes.at(fight.target.character().classId)),
      level(fight.attacker.character().level), weapon(fight.attacker.build->typeIn("weapon")),
      bow(weapon == "bow"), monsters{monsterOf(rules, fight.attacker.character()),
                                     monsterOf(rules, fight.target.character())} {
    rating = ratingOf(*this);
}

Applied HitContext::applied(StatRef ref) const {
    const StatInfo& info = data.game.stats[ref.stat];
    const double total = matchup.total(ref);
    return {info.id, ref,
            whole(monsters[ref.side] ? total : std::min(total, info.cap.value_or(total)))};
}

Whole HitContext::situation(const std::string& key) const {
    return whole(valueOr(matchup.situation, key));
}

std::optional<Whole> HitContext::buffPower(Side side, std::string_view buff) const {
    const Buff* active = findBy(matchup.fighter(side).build->buffs, &Buff::id, buff);
    return active == nullptr ? std::nullopt : std::optional(data.power.at(active->level));
}

std::string HitContext::skillLevel() const {
    return valueOr(matchup.attacker.character().skills, attack, data.game.topSkillLevel);
}

std::optional<StatIndex> HitContext::weaponResistance() const {
    const auto found = data.weapons.find(weapon);
    return found == data.weapons.end() ? std::nullopt : std::optional(found->second.resistance);
}

Whole dexterityForTopRating(const Data& data, Whole level) {
    return std::max<Whole>(0, (6 * data.limits.rating - 2 * level + 3) / 4);
}

Whole totalForSkillChance(Whole chance) {
    return chance >= 5 ? 10 + 4 * (chance - 5) : 2 * chance;
}

} // namespace yunque::metin2
