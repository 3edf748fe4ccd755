// What the game lets an item carry. Servers differ, so nothing here stops an item from counting.
#pragma once

#include "core/games/game_info.h"
#include "core/model/flag.h"

#include <optional>
#include <string>
#include <vector>

namespace yunque {

/// The wrong weapon for the class, too many lines of a kind, the same line twice, or an impossible
/// one.
std::vector<Flag> itemFlags(const GameInfo& game, const std::string& classId, const Item& item);

/// A note for a bonus that this slot does not roll, or a value that the bonus does not take.
std::optional<Message> unusualLine(const GameInfo& game, const std::string& slot, const Line& line);

} // namespace yunque
