#include "core/analysis/answers_json.h"

#include "core/model/json.h"

#include <array>

namespace yunque {
namespace {

template <class Enum, std::size_t Count>
const char* idIn(const std::array<const char*, Count>& ids, Enum value) {
    return ids.at(static_cast<std::size_t>(value));
}

/// A name that came from the command line may not be valid UTF-8.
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

Json withSummary(Json object, const Summary& summary) {
    object["mean"] = summary.mean;
    object["min"] = summary.min;
    object["min_landed"] = summary.minLanded;
    object["max"] = summary.max;
    return object;
}

Json writeStep(const Step& step) {
    constexpr std::array roles{"damage", "input", "chance", "miss", "side_effect"};
    constexpr std::array bases{"guide", "stock", "assumed"};

    std::string working;
    auto number = step.working.numbers.begin();
    for (const char sign : step.working.pattern) {
        working += sign == '#' ? jsonNumber(*number++).dump() : std::string(1, sign);
    }

    Json object{{"id", step.id},
                {"role", idIn(roles, step.role)},
                {"basis", idIn(bases, step.basis)},
                {"working", working},
                {"value", jsonNumber(step.result)},
                {"idle", step.idle}};
    if (step.chance) {
        object["chance"] = *step.chance;
    }
    return object;
}

Json writeMatchup(const Bout& bout) {
    return {{"attacker", bout.matchup.attacker.character().name},
            {"target", bout.matchup.target.character().name},
            {"attack", bout.matchup.attack}};
}

Json writeKind(const HitKind& kind) {
    return withSummary({{"chances", kind.chances}, {"chance", totalProbability(kind.part)}},
                       summarize(kind.part));
}

Json writeSideEffect(const SideEffect& effect) {
    return withSummary({{"id", effect.id}, {"chance", effect.chance}}, effect.amount);
}

} // namespace

std::string toJson(const HitAnswer& answer, const Wording& wording) {
    const HitReport& report = answer.report;
    const Hit& first = report.hits.front();
    const GameInfo& game = answer.bout.rules->info();

    Json object = withSummary(writeMatchup(answer.bout), report.first);
    object["hits"] = report.hitCount;
    object["cast"] = withSummary(Json::object(), report.cast);
    object["hits_to_kill"] = answer.kill.odds ? Json(answer.kill.odds->expectedHits()) : Json();
    object["kill_within"] = writeEach(answer.kill.curve, [](const KillChance& point) {
        return Json::array({point.hits, point.chance});
    });
    object["estimated_damage_per_second"] = numberOrNull(report.damagePerSecond());
    object["kinds"] = writeEach(first.kinds, writeKind);
    object["side_effects"] = writeEach(first.sideEffects, writeSideEffect);
    object["target_blanks"] =
        writeEach(answer.blanks, [&](StatIndex stat) { return game.stats[stat].id; });
    object["flags"] = writeFlags(report.flags, wording);
    object["steps"] = writeEach(report.steps, writeStep);
    object["distribution"] = writeEach(first.damage, [](const Outcome& outcome) {
        return Json::array({outcome.damage, outcome.probability});
    });
    return textOf(object);
}

std::string toJson(const StatsAnswer& answer, const Wording& wording) {
    const GameInfo& game = answer.rules->info();
    const Fighter& fighter = answer.sheet.fighter;

    Json totals = Json::object();
    for (StatIndex stat = 0; stat < game.stats.size(); ++stat) {
        totals[game.stats[stat].id] = jsonNumber(fighter.totals[stat]);
    }
    return textOf({{"character", fighter.character().name},
                   {"set", fighter.build->setName},
                   {"totals", totals},
                   {"flags", writeFlags(answer.sheet.flags, wording)}});
}

std::string toJson(const SweepAnswer& answer, const Wording& wording) {
    const Sweep& sweep = answer.sweep;

    Json object = writeMatchup(answer.bout);
    object["side"] = idOf(sweep.stat.side);
    object["stat"] = answer.bout.rules->info().stats[sweep.stat.stat].id;
    object["limit"] = numberOrNull(sweep.limit);
    object["points"] = writeEach(sweep.points, [](const SweepPoint& point) {
        return withSummary({{"x", jsonNumber(point.x)}}, point.damage);
    });
    object["flags"] = writeFlags(sweep.flags, wording);
    return textOf(object);
}

std::string toJson(const Problem& problem) {
    Json object = writeMessage(problem.message);
    object["place"] = problem.place;
    return textOf(object);
}

} // namespace yunque
