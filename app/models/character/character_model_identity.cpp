// The upper part of the character editor: who the character is.
#include "app/models/character/character_model.h"

#include "app/io/plans/built_in_plans.h"
#include "app/text/numbers.h"
#include "core/edits/gear_edits.h"
#include "core/sheets/passives.h"

namespace yunque {
namespace {

Row fieldRow(const char* key, const QString& name, Cell field) {
    return {key, {{.text = name}, {}, std::move(field)}};
}

} // namespace

std::vector<Row> CharacterModel::identityRows() const {

    const auto rename = [](Character& edited, const std::string& name) { edited.name = name; };
    const ClassInfo& classInfo = *findBy(game().classes, &ClassInfo::id, character().classId);

    std::vector<Row> list{
        fieldRow("name", tr("Name"), textField(tr("Name"), character().name, rename)),
        fieldRow("class", tr("Class"), classField()),
        fieldRow("level", tr("Level"),
                 levelField(tr("Level"), character().level,
                            [this](Character& edited, int level) {
                                reshape(edited, edited.classId, level);
                            })),
    };
    if (!classInfo.branches.empty()) {
        list.push_back(fieldRow(
            "branch", tr("Branch"),
            optionalField(tr("Branch"), "branch", &Character::branch, classInfo.branches)));
    }
    if (!game().races.empty() && !classInfo.foe) {
        append(list, lineageRows(classInfo));
    }
    if (!game().sexes.empty() && !classInfo.foe) {
        list.push_back(fieldRow("sex", tr("Sex"),
                                optionalField(tr("Sex"), "sex", &Character::sex, game().sexes)));
    }
    list.push_back(switchRow("rival", tr("A rival: I only know its totals"),
                             tr("A rival becomes the target when you choose it in the list."),
                             &Character::rival));
    if (character().rival || character().assumed) {
        list.push_back(switchRow("assumed", tr("Its figures are assumed"),
                                 tr("Untick this once you have typed the real ones."),
                                 &Character::assumed));
    }
    return list;
}

std::vector<Row> CharacterModel::lineageRows(const ClassInfo& main) const {
    std::vector<std::string> classes;
    for (const ClassInfo& info : game().classes) {
        if (!info.foe && info.id != main.id) {
            classes.push_back(info.id);
        }
    }

    std::vector<Row> list;
    if (main.takesSubclass || !character().subclass.empty()) {
        Cell field = optionalField(tr("Subclass"), "class", &Character::subclass, classes);
        list.push_back(fieldRow("subclass", tr("Subclass"), std::move(field)));
    }
    if (!character().subclass.empty()) {
        const auto set = [](Character& edited, int level) { edited.subclassLevel = level; };
        list.push_back(
            fieldRow("subclass_level", tr("Subclass level"),
                     levelField(tr("Subclass level"),
                                character().subclassLevel.value_or(character().level), set)));
    }
    list.push_back(fieldRow("race", tr("Race"),
                            optionalField(tr("Race"), "race", &Character::race, game().races)));
    return list;
}

Cell CharacterModel::classField() const {
    const auto choices = [this] {
        std::vector<std::string> ids;
        for (const ClassInfo& info : game().classes) {
            ids.push_back(info.id);
        }
        return wordChoices("class", ids);
    };
    return pickField(
        tr("Class"), words().name("class", character().classId), choices,
        [this](Character& edited, const std::string& id) { reshape(edited, id, edited.level); });
}

void CharacterModel::reshape(Character& edited, const std::string& classId, int level) const {
    if (!edited.assumed || !becomeTypical(edited, classId, level)) {
        correct(edited, [&](Character& corrected) {
            corrected.level = level;
            if (classId == corrected.classId) {
                return;
            }
            corrected.classId = classId;
            corrected.branch.clear();
            corrected.usualAttack.clear();
            std::erase_if(corrected.buffs, [&](const Buff& buff) {
                const BuffInfo* info = findBy(game().buffs, &BuffInfo::id, buff.id);
                return info != nullptr && !buff.caster && !info->classId.empty() &&
                       info->classId != classId;
            });
            dropLostSkills(corrected);
        });
    }
}

bool CharacterModel::becomeTypical(Character& edited, const std::string& classId, int level) const {
    std::vector<Character> typical = typicalRivals(game(), words());
    for (Character& rival : typical) {
        rival.id = edited.id;
    }

    // While a level is being typed, the rival passes through levels that no typical one has.
    const auto isEdited = [&](Character rival) {
        rival.level = edited.level;
        return rival == edited;
    };
    const auto wanted = std::ranges::find_if(typical, [&](const Character& rival) {
        return rival.classId == classId && (rival.level == level || classId != edited.classId);
    });
    if (wanted == typical.end() || std::ranges::none_of(typical, isEdited)) {
        return false;
    }

    std::vector<Character> others = planner().document.plan().characters;
    others.erase(others.begin() + planner().selection.editedIndex());
    edited = *wanted;
    edited.name = unusedName(edited.name, others);
    return true;
}

void CharacterModel::dropLostSkills(Character& edited) const {
    for (const PassiveInfo& passive : game().passives) {
        if (canUse(character(), passive) && !canUse(edited, passive)) {
            edited.skills.erase(passive.id);
        }
    }
}

Cell CharacterModel::levelField(const QString& what, int current,
                                const std::function<void(Character&, int)>& set) const {
    const auto apply = [this, what, set](const QString& typed) {
        const std::optional<double> level = parseWhole(typed);
        if (!level || *level < 1 || *level > game().maxLevel) {
            planner().document.refuse(tr("The level must be from 1 to %1, not “%2”.")
                                          .arg(formatNumber(game().maxLevel), typed));
            return false;
        }
        return change(what, [&](Character& edited) { set(edited, static_cast<int>(*level)); });
    };
    const QString level = QString::number(current);
    return {.text = level,
            .numeric = true,
            .editor = Cell::Editor::Number,
            .editText = level,
            .apply = apply};
}

Cell CharacterModel::optionalField(const QString& what, const char* kind,
                                   std::string Character::* member,
                                   const std::vector<std::string>& ids) const {
    const auto choices = [this, kind, ids] {
        std::vector<Choice> list = wordChoices(kind, ids);
        list.push_back({.text = tr("not set")});
        return list;
    };
    return pickField(what, words().name(kind, character().*member), choices,
                     [this, member](Character& edited, const std::string& id) {
                         edited.*member = id;
                         dropLostSkills(edited);
                     });
}

Row CharacterModel::switchRow(const QString& key, const QString& text, const QString& tip,
                              bool Character::* member) const {
    Cell tick = checkField(text, character().*member,
                           [member](Character& edited, bool on) { edited.*member = on; });
    tick.tip = tip;
    return {key, {tick}};
}

} // namespace yunque
