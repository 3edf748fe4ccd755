#include "core/requests/answers_json.h"

#include "core/requests/json_parts.h"

#include <array>

namespace yunque {
namespace {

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
    object["target_blanks"] = writeStats(game, answer.blanks);
    object["flags"] = writeFlags(report.flags, wording);
    object["steps"] = writeEach(report.steps, writeStep);
    object["distribution_step"] = first.rollStep;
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
        if (!point.fight) {
            return withSummary({{"x", jsonNumber(point.x)}}, point.damage);
        }
        Json figures{{"x", jsonNumber(point.x)}, {"mean", point.damage.mean}};
        figures.update(writeSustained(*point.fight));
        return figures;
    });
    object["flags"] = writeFlags(sweep.flags, wording);
    return textOf(object);
}

std::string toJson(const MatrixAnswer& answer, const Wording& wording) {
    const Matrix& matrix = answer.matrix;
    const auto rowsOf = [&](const auto& figure) {
        Json rows = Json::array();
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            Json& cells = rows.emplace_back(Json::array());
            for (std::size_t column = 0; column < matrix.size(); ++column) {
                cells.push_back(figure(row, column));
            }
        }
        return rows;
    };
    const Json casts = rowsOf([&](auto own, auto other) { return matrix.at(own, other).cast; });

    Json object{
        {"names", writeEach(matrix.characters, [](const Character& one) { return one.name; })}};
    if (matrix.byWholeFights()) {
        object["dps"] = casts;
        object["seconds_to_kill"] =
            rowsOf([&](auto own, auto other) { return matrix.toKill(own, other); });
    } else {
        object["mean"] = rowsOf([&](auto own, auto other) { return matrix.at(own, other).first; });
        object["cast"] = casts;
    }
    object["edge"] = rowsOf([&](auto own, auto other) { return matrix.edge(own, other); });
    object["flags"] = writeFlags(answer.flags, wording);
    return textOf(object);
}

std::string toJson(const WeightsAnswer& answer, const Wording& wording) {
    const auto writeWeight = [&](const Weight& weight) {
        Json object{{"stat", answer.objective.rules->info().stats[weight.stat].id},
                    {"step", jsonNumber(weight.step)},
                    {"gain", jsonNumber(weight.gain)},
                    {"slots", weight.slots}};
        if (weight.whyNothing) {
            object["reason"] = writeMessage(*weight.whyNothing);
            if (wording) {
                object["reason"]["message"] = wording({.message = *weight.whyNothing});
            }
        }
        return object;
    };
    return textOf({{"goal", idOf(answer.objective.goal)},
                   {"attack", answer.resolved.matchup.attack},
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
                   {"attack", answer.request.objective.rivals.front().dealt.attack},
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
