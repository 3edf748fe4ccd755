#include "core/analysis/plan_check.h"

#include "core/analysis/make_sheet.h"
#include "core/model/find.h"
#include "core/model/plan_json.h"

#include <cmath>
#include <set>

namespace yunque {
namespace {

std::string at(const std::string& path, const char* key, std::size_t index) {
    return (path.empty() ? path : path + '.') + key + '[' + std::to_string(index) + ']';
}

/// Gives a place to the refusals of code that knows of none.
template <class Check>
void within(const std::string& path, const Check& check) {
    if (const Result<void> result = attempt(check); !result) {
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
            throw Refusal({text.empty() ? "name_empty" : code, {{"name", text}}}, at(path, key, i));
        }
    }
}

void checkOneOf(const std::string& value, const std::vector<std::string>& known, const char* code,
                const std::string& path) {
    if (!value.empty() && !contains(known, value)) {
        throw Refusal({code, {{"name", value}, {"known", listed(known)}}}, path);
    }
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
        checkStat(game, lines[i].stat, lines[i].value, at(path, "bonuses", i));
    }
}

void checkBuffs(const GameInfo& game, const std::vector<Buff>& buffs, const std::string& path) {
    for (std::size_t i = 0; i < buffs.size(); ++i) {
        const std::string place = at(path, "buffs", i);
        checkOneOf(buffs[i].level, game.skillLevels, "unknown_skill_level", place + ".level");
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
    const ClassInfo* info = findBy(game.classes, &ClassInfo::id, character.classId);
    if (info == nullptr) {
        throw Refusal(
            {"unknown_class",
             {{"name", character.classId}, {"known", listed(game.classes, &ClassInfo::id)}}},
            path + ".class");
    }
    if (character.level < 1 || character.level > game.maxLevel) {
        throw Refusal({"level_out_of_range",
                       {{"found", static_cast<double>(character.level)},
                        {"limit", static_cast<double>(game.maxLevel)}}},
                      path + ".level");
    }
    checkOneOf(character.branch, info->branches, "unknown_branch", path + ".branch");
    checkOneOf(character.sex, game.sexes, "unknown_sex", path + ".sex");

    if (!character.usualAttack.empty() &&
        findBy(game.attacks, &AttackInfo::id, character.usualAttack) == nullptr) {
        throw Refusal({"unknown_attack", {{"name", character.usualAttack}}},
                      path + ".usual_attack");
    }
    for (const auto& [skill, level] : character.skills) {
        checkOneOf(level.empty() ? " " : level, game.skillLevels, "unknown_skill_level",
                   (path + ".skills.").append(skill));
    }
}

} // namespace

void checkValue(const StatInfo& stat, double value, const std::string& path) {
    if (std::isnan(value) || std::abs(value) > stat.largest()) {
        throw Refusal({"value_too_large", {{"stat", statTerm(stat.id)}, {"limit", stat.largest()}}},
                      path);
    }
    if (value != std::trunc(value)) {
        throw Refusal({"value_not_whole", {{"stat", statTerm(stat.id)}, {"found", value}}}, path);
    }
}

void checkCharacter(const RuleSet& rules, const Character& character, const std::string& path) {
    const GameInfo& game = rules.info();
    checkIdentity(game, character, path);
    checkValues(game, character.stats, path + ".stats");
    checkValues(game, character.pinned, path + ".pinned");
    checkLines(game, character.bonuses, path);
    checkBuffs(game, character.buffs, path);

    checkUnique(character.items, &Item::id, "item_id_twice", path, "items");
    for (std::size_t i = 0; i < character.items.size(); ++i) {
        checkItem(game, character.items[i], at(path, "items", i));
    }

    checkUnique(character.gearSets, &GearSet::name, "set_name_twice", path, "gear_sets");
    for (std::size_t i = 0; i < character.gearSets.size(); ++i) {
        const GearSet& set = character.gearSets[i];
        const std::string place = at(path, "gear_sets", i);
        checkLines(game, set.bonuses, place);
        checkBuffs(game, set.buffs, place);
        checkUnique(set.items, &SetEntry::item, "set_item_twice", place, "items");
        within(place + " (" + character.name + ')', [&] { makeSheet(rules, character, set.name); });
    }
    within(path + " (" + character.name + ')', [&] { makeSheet(rules, character); });
}

Result<Plan> openPlan(std::string_view text) {
    return readPlan(text).and_then([](Plan&& plan) {
        return attempt([&] {
            const RuleSet& rules = ruleSet(plan.ruleSet);
            checkUnique(plan.characters, &Character::name, "name_twice", {}, "characters");
            for (std::size_t i = 0; i < plan.characters.size(); ++i) {
                checkCharacter(rules, plan.characters[i], at({}, "characters", i));
            }
            return std::move(plan);
        });
    });
}

std::vector<Flag> planFlags(const Plan& plan) {
    if (plan.serverRules.empty()) {
        return {};
    }
    return {{.kind = FlagKind::Unknown, .message = {"server_rules_not_applied"}}};
}

} // namespace yunque
