#include "core/sheets/plan_limits.h"

#include "core/model/find.h"
#include "core/model/json_limits.h"
#include "core/model/message.h"

namespace yunque {
namespace {

std::string placeOf(const std::string& path, const char* key) {
    return (path.empty() ? path : path + '.') + key;
}

void checkCount(std::size_t count, const std::string& path, const char* key,
                std::size_t limit = mostListEntries) {
    if (count > limit) {
        throw Refusal({"too_many_entries", {{"limit", static_cast<double>(limit)}}},
                      placeOf(path, key));
    }
}

void checkLength(const std::string& text, const std::string& path, const char* key,
                 std::size_t limit = longestPlanName) {
    if (text.size() > limit && charactersIn(text) > limit) {
        throw Refusal({"text_too_long", {{"limit", static_cast<double>(limit)}}},
                      placeOf(path, key));
    }
}

void checkLines(const std::vector<Line>& lines, const std::string& path) {
    checkCount(lines.size(), path, "bonuses");
    for (const Line& line : lines) {
        for (const std::string* text : {&line.stat, &line.kind, &line.source, &line.label}) {
            checkLength(*text, path, "bonuses");
        }
    }
}

void checkBuffs(const std::vector<Buff>& buffs, const std::string& path) {
    checkCount(buffs.size(), path, "buffs");
    for (const Buff& buff : buffs) {
        checkLength(buff.id, path, "buffs");
        checkCount(buff.caster ? buff.caster->size() : 0, path, "buffs");
    }
}

void checkItem(const Item& item, const std::string& path) {
    checkLength(item.id, path, "id");
    checkLength(item.name, path, "name");
    checkLength(item.slot, path, "slot");
    checkLength(item.type, path, "type");
    checkCount(item.fits.size(), path, "fits");
    checkCount(item.blocks.size(), path, "blocks");
    checkCount(item.stats.size(), path, "stats");
    checkLines(item.bonuses, path);
}

void checkSet(const GearSet& set, const std::string& path) {
    checkLength(set.name, path, "name");
    checkCount(set.items.size(), path, "items");
    checkLines(set.bonuses, path);
    checkBuffs(set.buffs, path);
}

std::size_t linesInSets(const Character& character) {
    std::map<std::string_view, std::size_t> ofItem;
    for (const Item& item : character.items) {
        ofItem[item.id] =
            1 + item.stats.size() + item.bonuses.size() + item.fits.size() + item.blocks.size();
    }
    const std::size_t own = character.stats.size() + character.pinned.size() +
                            character.bonuses.size() + character.skills.size() +
                            character.buffs.size();

    std::size_t lines = 0;
    for (const GearSet& set : character.gearSets) {
        lines += own + set.bonuses.size() + set.buffs.size();
        for (const SetEntry& entry : set.items) {
            lines += valueOr(ofItem, entry.item);
        }
    }
    return lines;
}

} // namespace

void checkLimits(const Character& character, const std::string& path) {
    checkLength(character.id, path, "id");
    checkLength(character.name, path, "name");
    checkLength(character.team, path, "team");
    checkLength(character.note, path, "note", longestJsonText);
    checkCount(character.stats.size(), path, "stats");
    checkCount(character.pinned.size(), path, "pinned");
    checkCount(character.skills.size(), path, "skills");
    checkCount(character.rotation ? character.rotation->size() : 0, path, "rotation");
    checkCount(character.groupsOff.size(), path, "groups_off");
    checkCount(character.copying ? character.copying->size() : 0, path, "copying");
    const auto& [stats, items, skills, buffs, traits] = character.filledIn;
    for (const auto* ids : {&stats, &items, &skills, &buffs, &traits}) {
        checkCount(ids->size(), path, "filled_in");
    }
    checkLines(character.bonuses, path);
    checkCount(character.monster.size(), path, "monster");
    checkCount(character.ownAttacks.size(), path, "own_attacks");
    for (const OwnAttack& attack : character.ownAttacks) {
        checkLength(attack.name, path, "own_attacks");
    }
    checkBuffs(character.buffs, path);

    checkCount(character.items.size(), path, "items", mostJsonEntries);
    for (std::size_t i = 0; i < character.items.size(); ++i) {
        checkItem(character.items[i], placeIn(path, "items", i));
    }
    checkCount(character.gearSets.size(), path, "gear_sets", mostGearSets);
    for (std::size_t i = 0; i < character.gearSets.size(); ++i) {
        checkSet(character.gearSets[i], placeIn(path, "gear_sets", i));
    }
}

void checkLinesInSets(std::span<const Character> characters) {
    std::size_t lines = 0;
    for (const Character& character : characters) {
        lines += linesInSets(character);
    }
    if (lines > mostLinesInSets) {
        throw Refusal(
            {"too_many_lines_in_sets", {{"limit", static_cast<double>(mostLinesInSets)}}});
    }
}

std::string placeIn(const std::string& path, const char* key, std::size_t index) {
    return placeOf(path, key) + '[' + std::to_string(index) + ']';
}

} // namespace yunque
