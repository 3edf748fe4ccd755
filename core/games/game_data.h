// The files of resources/games/, which the build compiles into core.
#pragma once

#include "core/games/game_info.h"
#include "core/model/json.h"

#include <string>
#include <string_view>

namespace yunque {

/// `path` is such as "metin2/rules/stats.json". Empty if there is no such file.
std::string_view embeddedFile(std::string_view path);

/// A game's rules/*.json as one object.
Json loadGameData(const std::string& folder);

GameInfo readGameInfo(const std::string& id, const std::string& folder, const JsonNode& data);

} // namespace yunque
