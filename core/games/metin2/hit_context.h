// A matchup in Metin2's terms: the figures that both kinds of hit read.
#pragma once

#include "core/games/flows/flow.h"
#include "core/games/metin2/data.h"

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

/// Both arguments must outlive it.
struct HitContext {
    HitContext(const Data& rules, const Matchup& fight);

    /// A total, held to its cap.
    Applied applied(StatRef ref) const;
    Applied attacker(StatIndex stat) const { return applied(ofAttacker(stat)); }
    Applied target(StatIndex stat) const { return applied(ofTarget(stat)); }

    Whole situation(const std::string& key) const;

    /// Nothing if that buff is off.
    std::optional<Whole> buffPower(Side side, std::string_view buff) const;

    std::string skillLevel() const;

    /// Nothing for bare hands.
    std::optional<StatIndex> weaponResistance() const;

    /// What a normal hit takes off, and what any piercing hit adds.
    Whole defense() const;

    /// The percent of an arrow's damage that is left at this distance.
    Whole arrowShare() const;

    /// The attacker's chance in percent, net of the target's resistance.
    Whole netChance(StatIndex chance, StatIndex resistance) const;

    const Data& data;
    const Stats& stats;
    const Matchup& matchup;
    const Skill* skill; ///< null for the normal hit
    const ClassData& attackerClass;
    const ClassData& targetClass;
    Whole level;
    std::string weapon; ///< its type
    bool bow;
    Rating rating;
};

/// The least dexterity with which the rating is at its top.
Whole dexterityForTopRating(const Data& data, Whole level);

/// The least total that gives a skill this chance.
Whole totalForSkillChance(Whole chance);

} // namespace yunque::metin2
