#include "core/games/game_data.h"

namespace yunque {
namespace {

StatInfo readStat(const JsonNode& node) {
    return {
        .id = node.key(),
        .unit = readChoice(node["unit"], Unit::Flat,
                           {{"%", Unit::Percent},
                            {"%/100", Unit::HundredthsOfPercent},
                            {"times", Unit::Multiplier},
                            {"switch", Unit::Switch}}),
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
        .ofMonsters = node["of_monsters"].isTrue(),
    };
}

Character readMonster(const GameInfo& game, const JsonNode& node) {
    Character monster{.name = node["name"].text(),
                      .classId = monsterClass,
                      .level = node["level"].whole(),
                      .rival = true,
                      .stats = node["stats"].numbersByKey(),
                      .monster = {{monsterNumber, node.key()}}};
    for (const auto& [trait, choices] : game.monsterTraits) {
        if (node[trait].exists()) {
            monster.monster[trait] = node[trait].text();
        }
    }
    return monster;
}

ClassInfo readClass(const JsonNode& node) {
    return {node.key(),           node["branches"].texts(),  node["weapons"].texts(),
            node["foe"].isTrue(), node["subclass"].isTrue(), node["skips"].textOr()};
}

} // namespace

Json loadGameData(const std::string& folder) {
    Json data = Json::object();
    for (const char* file :
         {"game", "stats", "gear", "skills", "items", "monsters", "rolls", "editable"}) {
        if (const std::string_view text = embeddedFile(folder + "/rules/" + file + ".json");
            !text.empty()) {
            data.update(Json::parse(text));
        }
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
        .playersFight = !data["only_foes_fight"].isTrue(),
        .wholeFights = data["fight"].exists(),
        .inRounds = data["fight"]["in_rounds"].isTrue(),
        .byWholeCasts = data["by_whole_casts"].isTrue(),
        .sexes = data["sexes"].texts(),
        .races = data["races"].texts(),
    };
    readGear(game, data);
    readSkills(game, data);
    for (const JsonNode& trait : data["monster_traits"].members()) {
        game.monsterTraits[trait.key()] = trait.texts();
    }
    game.monsters = readEach(data["monsters"].members(),
                             [&](const JsonNode& node) { return readMonster(game, node); });

    for (StatIndex index = 0; index < game.stats.size(); ++index) {
        game.statIndices[game.stats[index].id] = index;
    }
    return game;
}

} // namespace yunque
