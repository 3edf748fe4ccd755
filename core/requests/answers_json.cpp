#include "core/requests/answers_json.h"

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

Json writeMatchup(const ResolvedMatchup& resolved) {
    return {{"attacker", resolved.matchup.attacker.character().name},
            {"target", resolved.matchup.target.character().name},
            {"attack", resolved.matchup.attack}};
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
    const GameInfo& game = answer.resolved.rules->info();

    Json object = withSummary(writeMatchup(answer.resolved), report.first);
    object["hits"] = report.hitCount;
    object["cast"] = withSummary(Json::object(), report.cast);
    object["hits_to_kill"] = answer.kill.odds ? Json(answer.kill.odds->expectedHits()) : Json();
    object["kill_within"] = writeEach(answer.kill.curve, [](const KillChance& point) {
        return Json::array({point.hits, point.chance});
    });
    object["estimated_damage_per_second"] = numberOrNull(report.damagePerSecond());
    object["each_hit"] = writeEach(report.parts, [](const HitSummary& part) {
        return withSummary({{"count", part.count}}, part.damage);
    });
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

    Json object = writeMatchup(answer.resolved);
    object["side"] = idOf(sweep.stat.side);
    object["stat"] = answer.resolved.rules->info().stats[sweep.stat.stat].id;
    object["limit"] = numberOrNull(sweep.limit);
    object["points"] = writeEach(sweep.points, [](const SweepPoint& point) {
        return withSummary({{"x", jsonNumber(point.x)}}, point.damage);
    });
    object["flags"] = writeFlags(sweep.flags, wording);
    return textOf(object);
}

std::string toJson(const MatrixAnswer& answer, const Wording& wording) {
    const Matrix& matrix = answer.matrix;
    // NaN is written as null.
    const auto rowsOf = [&](double Matrix::Cell::* figure) {
        Json rows = Json::array();
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            rows.push_back(
                writeEach(std::span(matrix.cells).subspan(row * matrix.size(), matrix.size()),
                          [&](const Matrix::Cell& cell) { return cell.*figure; }));
        }
        return rows;
    };
    return textOf(
        {{"names", writeEach(matrix.characters, [](const Character& one) { return one.name; })},
         {"mean", rowsOf(&Matrix::Cell::first)},
         {"cast", rowsOf(&Matrix::Cell::cast)},
         {"flags", writeFlags(answer.flags, wording)}});
}

std::string toJson(const WeightsAnswer& answer, const Wording& wording) {
    const auto writeWeight = [&](const Weight& weight) {
        Json object{{"stat", answer.objective.rules->info().stats[weight.stat].id},
                    {"step", jsonNumber(weight.step)},
                    {"gain", jsonNumber(weight.gain)}};
        if (weight.whyNothing) {
            object["reason"] = writeMessage(*weight.whyNothing);
            if (wording) {
                object["reason"]["message"] = wording({.message = *weight.whyNothing});
            }
        }
        return object;
    };
    return textOf({{"goal", idOf(answer.objective.goal)},
                   {"score", answer.weights.score},
                   {"weights", writeEach(answer.weights.stats, writeWeight)},
                   {"flags", writeFlags(answer.flags, wording)}});
}

std::string toJson(const SearchAnswer& answer, const Wording& wording) {
    const SearchResult& result = answer.result;
    const auto writeEntry = [](const SetEntry& entry) {
        return entry.slot.empty() ? Json(entry.item)
                                  : Json{{"item", entry.item}, {"slot", entry.slot}};
    };
    const auto writeSet = [&](const FoundSet& set) {
        return Json{{"score", set.score}, {"items", writeEach(set.items, writeEntry)}};
    };
    return textOf({{"goal", idOf(answer.request.objective.goal)},
                   {"proved", result.proved},
                   {"results", writeEach(result.sets, writeSet)},
                   {"combinations", result.combinations},
                   {"nodes", result.nodes},
                   {"flags", writeFlags(result.flags, wording)}});
}

std::string toJson(const Problem& problem) {
    Json object = writeMessage(problem.message);
    object["place"] = problem.place;
    return textOf(object);
}

} // namespace yunque
