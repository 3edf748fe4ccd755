// What a monster or a stone is, beside its figures.
#pragma once

#include "core/games/matchup.h"
#include "core/games/metin2/data.h"
#include <optional>

namespace yunque::metin2 {

struct Monster {
    enum class Strikes { Melee, Arrow, Magic, Never };

    Strikes strikes = Strikes::Melee;
    std::optional<StatIndex> race;    ///< the bonus against it
    std::optional<StatIndex> element; ///< the resistance to it
    Whole poisonRate = 0;
};

/// Nothing for a player.
std::optional<Monster> monsterOf(const Data& data, const Character& character);

/// HP a second.
double regainedBy(const Data& data, const Fighter& monster);

/// Of a player's stat.
Effect effectAgainst(const Data& data, const Monster& monster, StatIndex stat);

/// The player's bonus against it, a critical, and what stops its hits.
std::vector<ChartInfo> monsterCharts(const Data& data, const Matchup& matchup);

} // namespace yunque::metin2
