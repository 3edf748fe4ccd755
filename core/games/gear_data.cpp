#include "core/games/game_data.h"
#include <set>

namespace yunque {
namespace {

std::size_t readCount(const JsonNode& node, double fallback) {
    return static_cast<std::size_t>(node.optionalNumber().value_or(fallback));
}

FigureInfo readFigure(const JsonNode& node) {
    return {
        .id = node.key(),
        .stat = node["stat"].textOr(node.key()),
        .upTo = node["up_to"].textOr(),
        .includes = node["includes"].textOr(),
        .times = node["times"].optionalNumber().value_or(1),
    };
}

SlotInfo readSlot(const JsonNode& node) {
    return {
        .id = node.key(),
        .count = readCount(node["count"], 1),
        .types = node["types"].texts(),
        .figures = readEach(node["figures"].members(), readFigure),
        .inSets = node["in_sets"].isTrue(),
    };
}

/// An option is a stat with its values, or has a name and either one `stat` or several `adds`.
LineOption readOption(const JsonNode& node, const std::vector<std::string>& usualSlots) {
    const bool named = node["stat"].exists() || node["adds"].exists();
    LineOption option{
        .source = named ? node.key() : std::string(),
        .firstGrade = static_cast<int>(readCount(node["first_grade"], 0)),
        .anyBetween = node["between"].exists(),
        .family = node["family"].textOr(),
        .slots = node["on"].exists() ? node["on"].texts() : usualSlots,
    };
    for (const JsonNode& part : node["adds"].members()) {
        option.parts.push_back(
            {part.key(), part.json().is_array() ? part.numbers() : std::vector{part.number()}});
    }
    if (option.parts.empty()) {
        option.parts.push_back({node["stat"].textOr(node.key()),
                                node[option.anyBetween ? "between" : "values"].numbers(),
                                node["per_upgrade"].optionalNumber().value_or(0)});
    }
    return option;
}

LineKind readLineKind(const JsonNode& node) {
    using Style = LineKind::Style;
    const std::vector<std::string> slots = node["on"].texts();
    return {
        .id = node.key() == "rolled" ? std::string() : node.key(),
        .style =
            readChoice(node["style"], Style::Stats,
                       {{"named", Style::Named}, {"tiers", Style::Tiers}, {"ticks", Style::Ticks}}),
        .most = readCount(node["most"], 0),
        .slots = slots,
        .options = readEach(node["options"].members(),
                            [&](const JsonNode& option) { return readOption(option, slots); }),
        .boosts = node["boosts"].numbers(),
        .designed = node["designed"].isTrue(),
    };
}

std::map<std::string, std::vector<double>> readByLevel(const JsonNode& node) {
    std::map<std::string, std::vector<double>> table;
    for (const JsonNode& row : node.members()) {
        table[row.key()] =
            readEach(row.members(), [](const JsonNode& level) { return level.number(); });
    }
    return table;
}

/// The values that a rolled line can have are those of its levels.
void readRolls(GameInfo& game, const JsonNode& node) {
    game.rolls = {readByLevel(node["actions"]), node["weights"].numbersByKey(),
                  readByLevel(node["values"])};
    for (LineKind& kind : game.lineKinds) {
        for (LineOption& option : kind.options) {
            if (option.values().empty()) {
                const std::vector<double>& byLevel = game.rolls.values.at(option.stat());
                const std::set<double> values(byLevel.begin(), byLevel.end());
                option.parts.front().values.assign(values.begin(), values.end());
            }
        }
    }
}

} // namespace

void readGear(GameInfo& game, const JsonNode& data) {
    game.slots = readEach(data["slots"].members(), readSlot);
    game.setFigures = readEach(data["set_figures"].members(), readFigure);
    game.lineKinds = readEach(data["lines"].members(), readLineKind);
    readRolls(game, data["rolls"]);
    game.leastPoints = data["points"]["least"].optionalNumber().value_or(0);
    game.mostPoints = data["points"]["most"].optionalNumber().value_or(0);
    game.builtInBonuses = data["built_in_bonuses"].isTrue();
    game.rivalOptions = data["rival_options"].texts();
    game.usualUpgrade = static_cast<int>(readCount(data["usual_upgrade"], 0));
    game.usualCharacterLines = data["usual_character_lines"].texts();
}

StockItem readStockItem(const JsonNode& node) {
    return {
        .slot = node["slot"].textOr(),
        .type = node["type"].textOr(),
        .classes = node["classes"].texts(),
        .fits = node["fits"].texts(),
        .blocks = node["blocks"].texts(),
        .requiredLevel = node["level"].exists() ? node["level"].whole() : 0,
    };
}

} // namespace yunque
