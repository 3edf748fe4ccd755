// What the JSON of several answers has in common. NaN is written as null.
#pragma once

#include "core/model/json.h"
#include "core/requests/answers_json.h"

#include <array>

namespace yunque {

template <class Enum, std::size_t Count>
const char* idIn(const std::array<const char*, Count>& ids, Enum value) {
    return ids.at(static_cast<std::size_t>(value));
}

/// A pair, with the attacker's first.
Json writeSides(const auto& write) {
    return Json::array({Json(write(Side::Attacker)), Json(write(Side::Target))});
}

/// A name that came from the command line may not be valid UTF-8.
std::string textOf(const Json& json);

Json numberOrNull(const std::optional<double>& value);
Json writeMessage(const Message& message);
Json writeFlags(const std::vector<Flag>& flags, const Wording& wording);
Json writeMatchup(const ResolvedMatchup& resolved);
Json writeStats(const GameInfo& game, const std::vector<StatIndex>& stats);
Json writeSustained(const Sustained& fight);

} // namespace yunque
