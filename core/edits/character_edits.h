// Changes to who a character is, with what must follow from them. Every call may throw a Refusal.
#pragma once

#include "core/edits/typical.h"

namespace yunque {

/// Drops the branch, attacks, skills and buffs that went with the old class. What was read off the
/// game for a rival stays true, as it does in changeLevel.
void changeClass(const RuleSet& rules, Character& character, const std::string& classId);

void changeLevel(const RuleSet& rules, Character& character, int level);

/// Sets the branch, subclass, race or sex, and drops the passive skills that needed the old one.
void changeTrait(const GameInfo& game, Character& character, std::string Character::* trait,
                 const std::string& id);

/// As changeTrait. A player's first branch also brings its typical buffs.
void changeBranch(const Typical& typical, Character& character, const std::string& id);

/// A skill that builds on another comes and goes with it.
void setPassive(const GameInfo& game, Character& character, const PassiveInfo& passive,
                bool learned);

} // namespace yunque
