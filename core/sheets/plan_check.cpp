#include "core/sheets/plan_check.h"

#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/model/plan_json.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_limits.h"

#include "core/sheets/typed_range.h"
#include <cmath>
#include <set>
#include <tuple>

namespace yunque {
namespace {

/// Gives a place to the refusals of code that knows of none.
template <class Check>
void within(const std::string& path, const Check& check) {
    if (const auto result = attempt(check); !result) {
        throw Refusal(result.error().message, path);
    }
}

template <class Element>
void checkUnique(const std::vector<Element>& list, std::string Element::* name, const char* code,
                 const std::string& path, const char* key) {
    std::set<std::string_view> seen;
    for (std::size_t i = 0; i < list.size(); ++i) {
        const std::string& text = list[i].*name;
        if (text.empty() || !seen.insert(text).second) {
            throw Refusal({text.empty() ? "name_empty" : code, {{"name", text}}},
                          placeIn(path, key, i));
        }
    }
}

void checkOneOf(const std::string& value, const std::vector<std::string>& known, const char* code,
                const std::string& path) {
    if (!value.empty() && !contains(known, value)) {
        throw Refusal({code, {{"name", value}, {"known", listed(known)}}}, path);
    }
}

/// A game without levels flags any but the top one later.
void checkSkillLevel(const GameInfo& game, const std::string& level, const std::string& path) {
    if (!game.skillLevels.empty()) {
        checkOneOf(level, game.skillLevels, "unknown_skill_level", path);
    }
}

void checkLevel(const GameInfo& game, int level, const std::string& path) {
    if (level < 1 || level > game.maxLevel) {
        throw Refusal({"level_out_of_range",
                       {{"found", static_cast<double>(level)},
                        {"limit", static_cast<double>(game.maxLevel)}}},
                      path);
    }
}

/// Only where the game has races; elsewhere these keys are merely kept.
void checkLineage(const GameInfo& game, const Character& character, const std::string& path) {
    if (game.races.empty()) {
        return;
    }

    const auto isRaceAndSex = [&](const std::string& sex) {
        return character.race.ends_with('_' + sex) &&
               contains(game.races,
                        character.race.substr(0, character.race.size() - sex.size() - 1));
    };
    if (std::ranges::none_of(game.sexes, isRaceAndSex)) {
        checkOneOf(character.race, game.races, "unknown_race", path + ".race");
    }

    std::vector<std::string> classes;
    for (const ClassInfo& info : game.classes) {
        if (!info.foe) {
            classes.push_back(info.id);
        }
    }
    checkOneOf(character.subclass, classes, "unknown_class", path + ".subclass");
    checkLevel(game, character.subclassLevel.value_or(1), path + ".subclass_level");
}

/// An unknown stat is flagged later, not refused.
void checkStat(const GameInfo& game, const std::string& id, double value, const std::string& path) {
    if (const std::optional<StatIndex> stat = game.findStat(id)) {
        checkValue(game.stats[*stat], value, path);
    }
}

void checkValues(const GameInfo& game, const StatValues& values, const std::string& path) {
    for (const auto& [id, value] : values) {
        checkStat(game, id, value, (path + '.').append(id));
    }
}

void checkLines(const GameInfo& game, const std::vector<Line>& lines, const std::string& path) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
        checkStat(game, lines[i].stat, lines[i].value, placeIn(path, "bonuses", i));
    }
}

void checkBuffs(const GameInfo& game, const std::vector<Buff>& buffs, const std::string& path) {
    for (std::size_t i = 0; i < buffs.size(); ++i) {
        const std::string place = placeIn(path, "buffs", i);
        checkSkillLevel(game, buffs[i].level, place + ".level");
        checkValues(game, buffs[i].caster.value_or(StatValues()), place + ".caster");
    }
}

void checkItem(const GameInfo& game, const Item& item, const std::string& path) {
    checkValues(game, item.stats, path + ".stats");
    checkLines(game, item.bonuses, path);

    StatValues sums = item.stats;
    for (const Line& line : item.bonuses) {
        sums[line.stat] += line.value;
    }
    within(path + " (" + titleOf(item) + ')', [&] {
        checkRanges(game, [&](const std::string& stat) { return valueOr(sums, stat); });
    });
}

void checkIdentity(const GameInfo& game, const Character& character, const std::string& path) {
    within(path + ".class", [&] { game.classInfo(character.classId); });
    checkLevel(game, character.level, path + ".level");
    checkLineage(game, character, path);
    checkOneOf(character.branch, game.classInfo(character.classId).branches, "unknown_branch",
               path + ".branch");
    checkOneOf(character.sex, game.sexes, "unknown_sex", path + ".sex");

    if (!character.usualAttack.empty() &&
        findBy(game.attacks, &AttackInfo::id, character.usualAttack) == nullptr &&
        findBy(character.ownAttacks, &OwnAttack::name, character.usualAttack) == nullptr) {
        throw Refusal({"unknown_attack", {{"name", character.usualAttack}}},
                      path + ".usual_attack");
    }
    for (const auto& [skill, level] : character.skills) {
        checkSkillLevel(game, level.empty() ? " " : level, (path + ".skills.").append(skill));
    }

    const std::vector<std::string> rotation =
        character.rotation.value_or(std::vector<std::string>());
    std::set<std::string_view> seen;
    for (std::size_t i = 0; i < rotation.size(); ++i) {
        if (!seen.insert(rotation[i]).second) {
            throw Refusal({"rotation_twice", {{"name", rotation[i]}}},
                          placeIn(path, "rotation", i));
        }
    }
}

void checkWithin(double value, double low, double high, const std::string& path) {
    if (std::isnan(value) || value < low || value > high) {
        throw Refusal({"expected_within", {{"found", value}, {"low", low}, {"high", high}}}, path);
    }
}

void checkOwnAttacks(const GameInfo& game, const Character& character, const std::string& path) {
    checkUnique(character.ownAttacks, &OwnAttack::name, "attack_name_twice", path, "own_attacks");
    for (std::size_t i = 0; i < character.ownAttacks.size(); ++i) {
        const OwnAttack& attack = character.ownAttacks[i];
        const std::string place = placeIn(path, "own_attacks", i);
        if (game.ownAttackTypes.empty()) {
            throw Refusal({"no_own_attacks"}, place);
        }
        if (attack.name == rotationAttack ||
            findBy(game.attacks, &AttackInfo::id, attack.name) != nullptr) {
            throw Refusal({"attack_name_twice", {{"name", attack.name}}}, place);
        }
        checkOneOf(attack.type, game.ownAttackTypes, "unknown_among", place + ".type");
        checkOneOf(attack.element, game.elements, "unknown_among", place + ".element");
        checkWithin(attack.power, 0, 100'000, place + ".power");
        checkWithin(attack.hits, 1, 1000, place + ".hits");
        checkWithin(attack.pp.value_or(1), 1, 10'000, place + ".pp");
        checkWithin(attack.frames.value_or(1), 1, 100'000, place + ".frames");
    }
}

/// Without what no total depends on, which may be large.
Character withoutRemarks(Character character) {
    const auto strip = [](auto& list) {
        for (auto& element : list) {
            element.otherKeys.clear();
        }
    };
    character.note.clear();
    character.otherKeys.clear();
    character.rotation.reset();
    character.filledIn = {};
    strip(character.bonuses);
    strip(character.buffs);
    strip(character.items);
    for (Item& item : character.items) {
        strip(item.bonuses);
    }
    return character;
}

/// Adds up each set on a copy that owns only that set's items, so that the work does not grow with
/// the sets times the bag.
void checkSets(const RuleSet& rules, const Character& character, const std::string& path) {
    Character wearer = withoutRemarks(character);
    const std::vector<Item> items = std::exchange(wearer.items, {});
    std::map<std::string_view, const Item*> bag;
    for (const Item& item : items) {
        bag[item.id] = &item;
    }

    checkUnique(character.gearSets, &GearSet::name, "set_name_twice", path, "gear_sets");
    for (std::size_t i = 0; i < character.gearSets.size(); ++i) {
        const GearSet& set = character.gearSets[i];
        const std::string place = placeIn(path, "gear_sets", i);
        checkLines(rules.info(), set.bonuses, place);
        checkBuffs(rules.info(), set.buffs, place);
        checkUnique(set.items, &SetEntry::item, "set_item_twice", place, "items");

        wearer.gearSets = {set};
        wearer.items.clear();
        for (const SetEntry& entry : set.items) {
            if (const auto item = bag.find(entry.item); item != bag.end()) {
                wearer.items.push_back(*item->second);
            }
        }
        within(place + " (" + character.name + ')', [&] { makeSheet(rules, wearer, set.name); });
    }

    // A worn set has been added up above.
    if (findGearSet(character) == nullptr) {
        within(path + " (" + character.name + ')', [&] { makeSheet(rules, character); });
    }
}

void checkAgainstGame(const RuleSet& rules, const Character& character, const std::string& path) {
    const GameInfo& game = rules.info();
    checkIdentity(game, character, path);
    checkOwnAttacks(game, character, path);
    for (const auto& [trait, choices] : game.monsterTraits) {
        checkOneOf(valueOr(character.monster, trait), choices, "unknown_among",
                   (path + ".monster.").append(trait));
    }
    checkValues(game, character.stats, path + ".stats");
    checkValues(game, character.pinned, path + ".pinned");
    checkLines(game, character.bonuses, path);
    checkBuffs(game, character.buffs, path);

    checkUnique(character.items, &Item::id, "item_id_twice", path, "items");
    for (std::size_t i = 0; i < character.items.size(); ++i) {
        checkItem(game, character.items[i], placeIn(path, "items", i));
    }
    checkSets(rules, character, path);
}

} // namespace

void checkValue(const StatInfo& stat, double value, const std::string& path) {
    checkSize(stat, value, path);
    if (stat.unit == Unit::Multiplier && value < 0) {
        throw Refusal({"value_negative", {{"stat", statTerm(stat.id)}, {"found", value}}}, path);
    }
    if (stat.unit != Unit::Multiplier && value != std::trunc(value)) {
        throw Refusal({"value_not_whole", {{"stat", statTerm(stat.id)}, {"found", value}}}, path);
    }
}

void checkCharacter(const RuleSet& rules, const Character& character, const std::string& path) {
    checkLimits(character, path);
    checkAgainstGame(rules, character, path);
}

void checkPlan(const Plan& plan) {
    const RuleSet& rules = rulesOf(plan);
    checkLinesInSets(plan.characters);
    checkUnique(plan.characters, &Character::name, "name_twice", {}, "characters");
    for (std::size_t i = 0; i < plan.characters.size(); ++i) {
        checkLimits(plan.characters[i], placeIn({}, "characters", i));
    }
    // Last, since adding up the sets is most of the work.
    for (std::size_t i = 0; i < plan.characters.size(); ++i) {
        checkAgainstGame(rules, plan.characters[i], placeIn({}, "characters", i));
    }
}

void admitPlan(Plan& plan) {
    checkPlan(plan);
    const RuleSet& rules = rulesOf(plan);
    for (Character& character : plan.characters) {
        noteTypedRanges(rules, character);
    }
}

void admitCharacter(const RuleSet& rules, Character& character) {
    checkCharacter(rules, character);
    noteTypedRanges(rules, character);
}

void noteTypedRanges(Plan& plan) {
    for (Character& character : plan.characters) {
        std::ignore = attempt([&] { noteTypedRanges(rulesOf(plan), character); });
    }
}

Result<Plan> openPlan(std::string_view text) {
    return readPlan(text).and_then([](Plan&& plan) {
        return attempt([&] {
            admitPlan(plan);

            return std::move(plan);
        });
    });
}

std::vector<Flag> planFlags(const Plan& plan) {
    const auto applied = attempt([&] { ruleSet(plan.ruleSet, plan.serverRules); });
    if (applied) {
        return {};
    }
    return {{.kind = FlagKind::Unknown,
             .message = {"server_rules_not_applied", {{"place", applied.error().place}}}}};
}

} // namespace yunque
