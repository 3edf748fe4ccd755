// How much a character and a plan may hold, which bounds the work of checking them.
// docs/limits.md gives the figures.
#pragma once

#include "core/model/plan.h"

#include <cstddef>
#include <span>

namespace yunque {

inline constexpr std::size_t longestPlanName = 2'000; ///< also of an id or a label
inline constexpr std::size_t mostGearSets = 10'000;
inline constexpr std::size_t mostListEntries = 1'000; ///< lines, stats, buffs, a set's items
inline constexpr std::size_t mostLinesInSets = 20'000'000;

/// Throws a Refusal whose place starts with `path`.
void checkLimits(const Character& character, const std::string& path);

/// Every set is added up when a plan opens, so a line counts once for each set that it is in.
/// Throws a Refusal if there are too many.
void checkLinesInSets(std::span<const Character> characters);

/// "path.key[index]".
std::string placeIn(const std::string& path, const char* key, std::size_t index);

} // namespace yunque
