#include "core/requests/json_parts.h"

namespace yunque {

std::string textOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json numberOrNull(const std::optional<double>& value) {
    return value ? jsonNumber(*value) : Json();
}

Json writeMessage(const Message& message) {
    Json arguments = Json::object();
    for (const auto& [name, argument] : message.arguments) {
        if (const double* number = std::get_if<double>(&argument)) {
            arguments[name] = jsonNumber(*number);
        } else if (const Term* term = std::get_if<Term>(&argument)) {
            arguments[name] = term->id;
        } else if (const auto* terms = std::get_if<std::vector<Term>>(&argument)) {
            arguments[name] = writeEach(*terms, [](const Term& one) { return one.id; });
        } else {
            arguments[name] = std::get<std::string>(argument);
        }
    }
    return {{"code", message.code}, {"arguments", arguments}};
}

Json writeFlags(const std::vector<Flag>& flags, const Wording& wording) {
    constexpr std::array kinds{"not_allowed", "capped",  "saturated",
                               "no_effect",   "unknown", "advice"};
    return writeEach(flags, [&](const Flag& flag) {
        Json object{{"kind", idIn(kinds, flag.kind)}};
        if (wording) {
            object["message"] = wording(flag);
        }
        if (flag.side) {
            object["side"] = idOf(*flag.side);
        }
        if (!flag.stat.empty()) {
            object["stat"] = flag.stat;
        }
        if (!flag.itemId.empty()) {
            object["item"] = flag.itemId;
        }
        if (flag.limit) {
            object["limit"] = jsonNumber(*flag.limit);
            object["excess"] = numberOrNull(flag.excess);
        }
        object.update(writeMessage(flag.message));
        return object;
    });
}

Json writeMatchup(const ResolvedMatchup& resolved) {
    return {{"attacker", resolved.matchup.attacker.character().name},
            {"target", resolved.matchup.target.character().name},
            {"attack", resolved.matchup.attack}};
}

Json writeStats(const GameInfo& game, const std::vector<StatIndex>& stats) {
    return writeEach(stats, [&](StatIndex stat) { return game.stats[stat].id; });
}

Json writeSustained(const Sustained& fight) {
    return {{"dps", writeSides([&](Side side) { return fight.dps(side); })},
            {"seconds_to_kill", writeSides([&](Side side) { return fight.secondsToKill(side); })},
            {"edge", fight.edge()}};
}

} // namespace yunque
