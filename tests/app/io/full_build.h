// Characters with everything on, to send through each format.
#pragma once

#include "core/games/game_info.h"
#include "core/model/plan.h"

#include <random>

namespace yunque::test {

/// With every slot, option, skill and buff filled by chance. Its figures are no game's.
Character fullBuild(const GameInfo& game, std::mt19937& random);

int anyUpTo(std::mt19937& random, std::size_t most);

} // namespace yunque::test
