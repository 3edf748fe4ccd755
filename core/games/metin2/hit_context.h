// A matchup in Metin2's terms: the figures that both kinds of hit read.
#pragma once

#include "core/games/flows/flow.h"
#include "core/games/metin2/data.h"

#include "core/games/fight_rules.h"
#include "core/games/metin2/monster.h"
#include <optional>
#include <string>
#include <vector>

namespace yunque::metin2 {

/// The share of an attack that gets through, in the server's single precision.
struct Rating {
    float accuracy = 0;
    float evasion = 0;

    float net() const { return accuracy - evasion; }
};

/// Its arguments must outlive it.
struct HitContext {
    using Number = double; ///< for means and rates

    /// Refuses a whole fight, which is no one attack.
    HitContext(const Data& rules, const Matchup& fight) : HitContext(rules, fight, fight.attack) {}

    /// With another attack than the matchup's.
    HitContext(const Data& rules, const Matchup& fight, std::string id);

    double total(StatRef ref) const { return matchup.total(ref); }

    /// A total, held to its cap.
    Applied applied(StatRef ref) const;
    Applied attacker(StatIndex stat) const { return applied(ofAttacker(stat)); }
    Applied target(StatIndex stat) const { return applied(ofTarget(stat)); }

    Whole situation(const std::string& key) const;

    /// Nothing if that buff is off.
    std::optional<Whole> buffPower(Side side, std::string_view buff) const;

    std::string skillLevel() const;

    int hitCount() const { return skill == nullptr ? 1 : skill->hits; }
    bool isMounted() const { return attacker(stats.horseLevel).value > 0; }

    /// Whether that side is a monster whose HP is below the stat, such as `rage_below`.
    bool isBelow(Side side, StatIndex threshold) const {
        return monsters[side] && real(situation("monster_hp")) < matchup.total({side, threshold});
    }

    /// Its chances are those of a skill.
    bool isSpell() const {
        return skill != nullptr ||
               (monsters.attacker && monsters.attacker->strikes == Monster::Strikes::Magic);
    }

    /// Nothing for bare hands.
    std::optional<StatIndex> weaponResistance() const;

    const Data& data;
    const Stats& stats;
    const Matchup& matchup;
    std::string attack;
    const Skill* skill; ///< null for the normal hit
    const ClassData& attackerClass;
    const ClassData& targetClass;
    Whole level;
    std::string weapon; ///< its type
    bool bow;
    BySide<std::optional<Monster>> monsters;
    Rating rating;
};

/// What one side's dexterity gives to the rating, over Whole or Expr. Both sides' go with the
/// attacker's level.
auto ratingPoints(const HitContext& context, const auto& dexterity) {
    return least(context.data.limits.rating,
                 greatest(0, quotient(4 * dexterity + 2 * context.level, 6)));
}

/// Over floats for a hit, or Expr for the search.
auto accuracyOf(const auto& points) {
    return (points + 210) / 300;
}

inline constexpr int evasionPole = 95;

auto evasionOf(const auto& points) {
    return (2 * points + 5) / (points + evasionPole) * 3 / 10;
}

/// A skill's chance is half the total up to 10, and a quarter from there: the lesser line.
auto skillChance(const auto& total) {
    return quotient(least(2 * total, total + 10), 4);
}

/// What a normal hit takes off, and what any piercing hit adds.
auto defenseOf(const auto& context) {
    const auto percent = 100 + context.target(context.stats.defensePct).value;
    return greatest(0, percentOf(context.target(context.stats.totalDefense).value, percent));
}

/// The percent of an arrow's damage that is left at this distance.
auto arrowShare(const auto& context) {
    const auto metresTooFar =
        context.situation("distance") - 5 - context.attacker(context.stats.bowRange).value;
    return least(100, greatest(0, 100 - 5 * metresTooFar));
}

/// The attacker's chance in percent, net of the target's resistance.
auto netChance(const auto& context, StatIndex chance, StatIndex resistance) {
    const auto total = context.attacker(chance).value;
    return (context.isSpell() ? skillChance(total) : total) - context.target(resistance).value;
}

/// The least dexterity with which the rating is at its top.
Whole dexterityForTopRating(const Data& data, Whole level);

/// The least total that gives a skill this chance.
Whole totalForSkillChance(Whole chance);

} // namespace yunque::metin2
