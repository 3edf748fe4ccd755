// The five characters of the worked fights in docs/metin2.md.
#pragma once

#include "tests/support/plans.h"

namespace yunque::test {

/// "warrior", "blade", "knight", "mage" and "shaman".
inline Json workedFighter(const std::string& name) {
    static const Json all = Json::parse(R"({
      "warrior": {"class": "warrior", "branch": "body", "weapon": ["sword", 118, 122],
        "buffs": [{"id": "aura_of_the_sword"}],
        "stats": {"str": 110, "average_damage": 60, "skill_damage": -20, "steal_hp": 10, "poison": 8}},
      "blade": {"class": "ninja", "branch": "blade", "level": 98, "weapon": ["dagger", 90, 90],
        "stats": {"str": 90, "resist_poison": 10}},
      "knight": {"class": "sura", "branch": "weapons", "weapon": ["sword", 120, 120],
        "buffs": [{"id": "enchanted_blade"}, {"id": "enchanted_armor"}, {"id": "fear"}],
        "stats": {"str": 60, "int": 110, "resist_warrior": 20}},
      "mage": {"class": "sura", "branch": "black_magic", "weapon": ["sword", 60, 60],
        "buffs": [{"id": "dark_protection"}], "stats": {"int": 110, "cast_speed": 20}},
      "shaman": {"class": "shaman", "branch": "dragon", "weapon": ["bell", 90, 90],
        "stats": {"int": 120, "cast_speed": 40, "skill_damage": 15}}})");
    Json fighter = Json::parse(R"({"level": 100, "pinned": {"max_hp": 16000, "total_defense": 330},
        "stats": {"dex": 90, "vit": 90, "vs_human": 20, "critical": 20, "pierce": 10, "block": 15,
                  "resist_skill": 10, "attack_speed": 26},
        "gear_sets": [{"name": "PvP", "items": ["w"]}]})");
    fighter.merge_patch(all.at(name));
    const Json weapon = fighter["weapon"];
    fighter.erase("weapon");
    fighter["name"] = name;
    fighter["items"] = Json::array({{{"id", "w"},
                                     {"slot", "weapon"},
                                     {"type", weapon[0]},
                                     {"stats",
                                      {{"weapon_min", weapon[1]},
                                       {"weapon_max", weapon[2]},
                                       {"weapon_upgrade", 100},
                                       {"magic_min", 80},
                                       {"magic_max", 80}}}}});
    return fighter;
}

/// The first against the second, with these JSON merge patches over them.
inline Json workedJson(const std::string& first, const std::string& second,
                       const std::string& firstPatch = "{}",
                       const std::string& secondPatch = "{}") {
    Json characters = Json::array({workedFighter(first), workedFighter(second)});
    characters[0].merge_patch(Json::parse(firstPatch));
    characters[1].merge_patch(Json::parse(secondPatch));
    return {{"format", 2}, {"ruleset", "metin2-paraiso"}, {"characters", characters}};
}

inline ResolvedMatchup fightOf(const Json& plan) {
    return matchupOf(planOf(plan), {.attack = rotationAttack});
}

} // namespace yunque::test
