#include "core/games/game_data.h"

namespace yunque {
namespace {

template <class Enum>
Enum readChoice(const JsonNode& node, Enum fallback, const std::map<std::string, Enum>& choices) {
    if (!node.exists()) {
        return fallback;
    }
    const auto found = choices.find(node.text());
    if (found == choices.end()) {
        node.refuse({"unknown_choice", {{"found", node.text()}}});
    }
    return found->second;
}

std::size_t readCount(const JsonNode& node, double fallback) {
    return static_cast<std::size_t>(node.optionalNumber().value_or(fallback));
}

StatInfo readStat(const JsonNode& node) {
    return {
        .id = node.key(),
        .unit = readChoice(node["unit"], Unit::Flat,
                           {{"%", Unit::Percent}, {"%/100", Unit::HundredthsOfPercent}}),
        .role = readChoice(node["role"], StatRole::Bonus,
                           {{"primary", StatRole::Primary},
                            {"derived", StatRole::Derived},
                            {"figure", StatRole::Figure}}),
        .effect = readChoice(node["effect"], Effect::Modelled,
                             {{"none", Effect::None}, {"not_modelled", Effect::NotModelled}}),
        .base = node["base"].optionalNumber().value_or(0),
        .cap = node["cap"].optionalNumber(),
        .saturation = node["saturates"].optionalNumber(),
        .opposed = node["opposed"].isTrue(),
        .chartTo = node["chart_to"].optionalNumber().value_or(100),
        .from = node["from"].texts(),
        .knownBy = node["known_by"].texts(),
        .typed = node["typed"].isTrue(),
    };
}

ClassInfo readClass(const JsonNode& node) {
    return {node.key(), node["branches"].texts(), node["weapons"].texts()};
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
    };
}

LineKind readLineKind(const JsonNode& node) {
    const std::vector<std::string> slots = node["on"].texts();
    const auto readOption = [&](const JsonNode& option) {
        const bool named = option["stat"].exists();
        const bool range = option["between"].exists();
        return LineOption{
            .stat = named ? option["stat"].text() : option.key(),
            .source = named ? option.key() : std::string(),
            .values = option[range ? "between" : "values"].numbers(),
            .anyBetween = range,
            .slots = option["on"].exists() ? option["on"].texts() : slots,
        };
    };
    return {
        .id = node.key() == "rolled" ? std::string() : node.key(),
        .most = readCount(node["most"], 0),
        .slots = slots,
        .options = readEach(node["options"].members(), readOption),
        .boosts = node["boosts"].numbers(),
    };
}

std::vector<StockRange> readStockRanges(const JsonNode& node) {
    std::vector<StockRange> ranges;
    for (const JsonNode& type : node["ranges"].members()) {
        for (const JsonNode& range : type.elements()) {
            ranges.push_back({type.key(), range["low"].number(), range["high"].number(),
                              node["curves"][range["curve"].text()].numbers()});
        }
    }
    return ranges;
}

AttackInfo readAttack(const JsonNode& node) {
    return {node.key(), node["class"].textOr(), node["branch"].textOr(), node["needs"].texts()};
}

BuffInfo readBuff(const JsonNode& node) {
    return {node.key(), node["class"].text(), node["branch"].textOr(), node["caster"].texts()};
}

SituationKey readSituationKey(const JsonNode& node) {
    using Type = SituationKey::Type;
    return {
        .id = node.key(),
        .type =
            readChoice(node["type"], Type::Switch, {{"whole", Type::Whole}, {"real", Type::Real}}),
        .min = node["min"].optionalNumber().value_or(0),
        .max = node["max"].optionalNumber().value_or(1),
    };
}

} // namespace

Json loadGameData(const std::string& folder) {
    Json data = Json::object();
    for (const char* file : {"game", "stats", "gear", "skills"}) {
        data.update(Json::parse(embeddedFile(folder + "/rules/" + file + ".json")));
    }
    return data;
}

GameInfo readGameInfo(const std::string& id, const std::string& folder, const JsonNode& data) {
    GameInfo game{
        .id = id,
        .folder = folder,
        .maxLevel = data["max_level"].whole(),
        .usualLevel = data["usual_level"].whole(),
        .stats = readEach(data["stats"].members(), readStat),
        .classes = readEach(data["classes"].members(), readClass),
        .sexes = data["sexes"].texts(),
        .slots = readEach(data["slots"].members(), readSlot),
        .lineKinds = readEach(data["lines"].members(), readLineKind),
        .usualCharacterLines = data["usual_character_lines"].texts(),
        .stockRanges = readStockRanges(data["stock_weapons"]),
        .attacks = readEach(data["attacks"].members(), readAttack),
        .buffs = readEach(data["buffs"].members(), readBuff),
        .skillLevels = readEach(data["skill_power"].members(),
                                [](const JsonNode& level) { return level.key(); }),
        .topSkillLevel = data["top_skill_level"].textOr(),
        .situation = readEach(data["situation"].members(), readSituationKey),
    };
    for (StatIndex index = 0; index < game.stats.size(); ++index) {
        game.statIndices[game.stats[index].id] = index;
    }
    return game;
}

} // namespace yunque
