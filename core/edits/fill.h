// Unknown is typical, never 0: the edits that give a character what it lacks, and keep track of it.
// A total that was given stays what it was. Every call may throw a Refusal.
#pragma once

#include "core/edits/typical.h"

#include <array>
#include <set>

namespace yunque {

/// What a character is known not to have, by id.
struct Omissions {
    std::set<std::string> slots;
    std::set<std::string> skills;
    std::set<std::string> buffs;
    std::set<std::string> traits;
};

/// Takes what was not given from the typical character, and marks it in `filledIn`. One that wears
/// gear of its own gets items for its empty slots. Any other gets a weapon, and the rest as totals.
void fill(const Typical& typical, Character& character, const Omissions& omitted = {});

bool wouldFill(const Typical& typical, const Character& character);

/// As `fill`, with items in any case.
void dressAsTypical(const Typical& typical, Character& character);

/// To run after any edit. What it changed is no longer assumed. If it changed who the character is
/// or what it wears, or cleared a total, what is still assumed is filled in anew; but what the user
/// has taken off or unticked stays off.
void settle(const Typical& typical, const Character& before, Character& after);

/// The choices that FilledIn::traits names.
struct Trait {
    const char* id;
    std::string Character::* member;
};

inline constexpr std::array fillableTraits{
    Trait{"branch", &Character::branch}, Trait{"race", &Character::race},
    Trait{"sex", &Character::sex}, Trait{"subclass", &Character::subclass}};

} // namespace yunque
