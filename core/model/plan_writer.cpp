#include "core/model/json.h"
#include "core/model/plan_json.h"
#include "core/model/view_json.h"

#include "core/model/guild_json.h"
#include <algorithm>
#include <array>
#include <cstddef>

namespace yunque {
namespace {

void putIfGiven(Json& object, const char* key, const std::optional<int>& value) {
    if (value) {
        object[key] = *value;
    }
}

Json writeStats(const StatValues& stats) {
    Json object = Json::object();
    for (const auto& [stat, value] : stats) {
        appendMember(object, stat, jsonNumber(value));
    }
    return object;
}

Json writeLine(const Line& line) {
    Json object{{"stat", line.stat}, {"value", jsonNumber(line.value)}};
    putUnlessEmpty(object, "kind", line.kind);
    putUnlessEmpty(object, "source", line.source);
    putIfGiven(object, "grade", line.grade);
    putUnlessEmpty(object, "label", line.label);
    return withOtherKeys(std::move(object), line.otherKeys);
}

Json writeItem(const Item& item) {
    Json object{{"id", item.id}};
    putUnlessEmpty(object, "name", item.name);
    object["slot"] = item.slot;
    putUnlessEmpty(object, "type", item.type);
    putUnlessEmpty(object, "set", item.set);
    putUnlessEmpty(object, "catalog_id", item.catalogId);
    putIfGiven(object, "upgrade", item.upgrade);
    putUnlessEmpty(object, "fits", item.fits);
    putUnlessEmpty(object, "blocks", item.blocks);
    putUnlessEmpty(object, "stats", writeStats(item.stats));
    putUnlessEmpty(object, "bonuses", writeEach(item.bonuses, writeLine));
    return withOtherKeys(std::move(object), item.otherKeys);
}

Json writeBuff(const Buff& buff) {
    Json object{{"id", buff.id}};
    putUnlessEmpty(object, "level", buff.level);
    if (buff.caster) {
        object["caster"] = writeStats(*buff.caster);
    }
    return withOtherKeys(std::move(object), buff.otherKeys);
}

Json writeSetEntry(const SetEntry& entry) {
    if (entry.slot.empty() && entry.otherKeys.empty()) {
        return entry.item;
    }
    Json object{{"item", entry.item}};
    putUnlessEmpty(object, "slot", entry.slot);
    return withOtherKeys(std::move(object), entry.otherKeys);
}

void putIfGiven(Json& object, const char* key, const std::optional<TypedAt>& range) {
    if (range) {
        object[key] = {{"min", jsonNumber(range->low)}, {"max", jsonNumber(range->high)}};
    }
}

Json writeOwnAttack(const OwnAttack& attack) {
    Json object{{"name", attack.name}, {"power", jsonNumber(attack.power)}, {"hits", attack.hits}};
    putUnlessEmpty(object, "type", attack.type);
    putUnlessEmpty(object, "element", attack.element);
    putIfGiven(object, "pp", attack.pp);
    putIfGiven(object, "frames", attack.frames);
    if (attack.charged) {
        object["charged"] = true;
    }
    return object;
}

Json writeGearSet(const GearSet& set) {
    Json object{{"name", set.name}, {"items", writeEach(set.items, writeSetEntry)}};
    putUnlessEmpty(object, "bonuses", writeEach(set.bonuses, writeLine));
    putUnlessEmpty(object, "buffs", writeEach(set.buffs, writeBuff));
    putIfGiven(object, "typed_at", set.typedAt);
    return withOtherKeys(std::move(object), set.otherKeys);
}

Json writeFilledIn(const FilledIn& filled) {
    Json object = Json::object();
    putUnlessEmpty(object, "stats", filled.stats);
    putUnlessEmpty(object, "items", filled.items);
    putUnlessEmpty(object, "skills", filled.skills);
    putUnlessEmpty(object, "buffs", filled.buffs);
    putUnlessEmpty(object, "traits", filled.traits);
    return object;
}

Json writeCharacter(const Character& character) {
    Json object = Json::object();
    putUnlessEmpty(object, "id", character.id);
    object["name"] = character.name;
    object["class"] = character.classId;
    object["level"] = character.level;
    putUnlessEmpty(object, "branch", character.branch);
    putUnlessEmpty(object, "sex", character.sex);
    putUnlessEmpty(object, "race", character.race);
    putUnlessEmpty(object, "subclass", character.subclass);
    putIfGiven(object, "subclass_level", character.subclassLevel);
    putUnlessEmpty(object, "team", character.team);
    putUnlessEmpty(object, "note", character.note);
    putUnlessEmpty(object, "updated", character.updated);
    if (character.rival) {
        object["rival"] = true;
    }
    if (character.assumed) {
        object["assumed"] = true;
    }
    putUnlessEmpty(object, "usual_attack", character.usualAttack);
    if (character.rotation) {
        object["rotation"] = *character.rotation;
    }
    putUnlessEmpty(object, "stats", writeStats(character.stats));
    putUnlessEmpty(object, "pinned", writeStats(character.pinned));
    putUnlessEmpty(object, "bonuses", writeEach(character.bonuses, writeLine));
    putUnlessEmpty(object, "skills", character.skills);
    putUnlessEmpty(object, "buffs", writeEach(character.buffs, writeBuff));
    putUnlessEmpty(object, "items", writeEach(character.items, writeItem));
    putUnlessEmpty(object, "gear_sets", writeEach(character.gearSets, writeGearSet));
    putUnlessEmpty(object, "worn", character.worn);
    putUnlessEmpty(object, "filled_in", writeFilledIn(character.filledIn));
    putUnlessEmpty(object, "groups_off", character.groupsOff);
    if (character.copying) {
        object["copying"] = *character.copying;
    }
    putIfGiven(object, "typed_at", character.typedAt);
    putUnlessEmpty(object, "own_attacks", writeEach(character.ownAttacks, writeOwnAttack));
    putUnlessEmpty(object, "monster", character.monster);
    putUnlessEmpty(object, "own_columns", character.ownColumns);
    return withOtherKeys(std::move(object), character.otherKeys);
}

} // namespace

std::string writePlan(const Plan& plan) {
    Json object{{"format", planFormat}, {"ruleset", plan.ruleSet}};
    if (!plan.serverRules.empty()) {
        object["rules"] = parseJson(plan.serverRules);
    }
    object["characters"] = writeEach(plan.characters, writeCharacter);
    if (plan.view) {
        object["view"] = writeView(*plan.view);
    }
    putUnlessEmpty(object, "guild_records", writeGuildRecords(plan.guild));
    return withOtherKeys(std::move(object), plan.otherKeys).dump(2) + '\n';
}

std::string writeItemJson(const Item& item) {
    return writeItem(item).dump(2);
}

std::string idOf(Roll roll) {
    constexpr std::array ids{"all", "min", "mid", "max"};
    return ids.at(static_cast<std::size_t>(roll));
}

} // namespace yunque
