// The skills that a character could use in a whole fight, before any damage is known.
#pragma once

#include "core/games/fight_rules.h"
#include "core/games/metin2/data.h"

namespace yunque::metin2 {

struct KnownSkill {
    const AttackInfo* attack = nullptr;
    FightPart::Use use = FightPart::Use::Used; ///< never TooWeak or Mounted, which gear can change
};

/// The character's own, or else the likeliest.
std::string branchOf(const GameInfo& game, const Build& build);

/// Those of its branch and of its `rotation`, in the game's order.
std::vector<KnownSkill> repertoireOf(const GameInfo& game, const Build& build);

} // namespace yunque::metin2
