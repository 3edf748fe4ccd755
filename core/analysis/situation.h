// Situation keys between the text of a request and the numbers that a hit reads.
#pragma once

#include "core/games/game_info.h"
#include "core/games/matchup.h"

#include <map>
#include <string>
#include <vector>

namespace yunque {

using SituationTexts = std::map<std::string, std::string>;

/// Every key of the game. Refuses an unknown key, or a value that the key does not take.
Situation readSituation(const GameInfo& game, const AttackInfo& attack,
                        const SituationTexts& texts);

/// What readSituation reads back as `value`.
std::string situationText(const SituationKey& key, double value);

double usualValue(const SituationKey& key, const AttackInfo& attack);

bool isReadBy(const SituationKey& key, const AttackInfo& attack);

/// The keys that can change this matchup, in the game's order.
std::vector<const SituationKey*> keysThatMatter(const GameInfo& game, const Matchup& matchup);

/// The least change that makes the condition hold, or fail.
Situation changeTo(const GameInfo& game, const Condition& condition, bool hold);

} // namespace yunque
