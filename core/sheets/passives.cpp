#include "core/sheets/passives.h"

#include "core/model/find.h"

namespace yunque {
namespace {

bool isOffOnSubclass(const Character& character, const PassiveInfo& passive) {
    return !canUse(character, passive) && contains(passive.classes, character.subclass);
}

bool lacksItsBase(const Character& character, const PassiveInfo& passive) {
    return !passive.needs.empty() && !character.skills.contains(passive.needs);
}

} // namespace

bool canUse(const Character& character, const PassiveInfo& passive) {
    return passive.classes.empty() || contains(passive.classes, character.classId) ||
           (!passive.mainOnly && contains(passive.classes, character.subclass));
}

std::vector<const PassiveInfo*> activePassives(const GameInfo& game, const Character& character) {
    std::vector<const PassiveInfo*> active;
    for (const PassiveInfo& passive : game.passives) {
        if (character.skills.contains(passive.id) && !isOffOnSubclass(character, passive) &&
            !lacksItsBase(character, passive)) {
            active.push_back(&passive);
        }
    }
    return active;
}

std::vector<Flag> passiveFlags(const GameInfo& game, const Character& character) {
    std::vector<Flag> flags;
    const bool takesOne = game.classInfo(character.classId).takesSubclass;
    if (!game.passives.empty() && !character.subclass.empty() &&
        (!takesOne || character.subclass == character.classId)) {
        flags.push_back({FlagKind::NotAllowed,
                         {"subclass_not_allowed",
                          {{"class", Term{"class", character.classId}},
                           {"subclass", Term{"class", character.subclass}}}}});
    }

    for (const PassiveInfo& passive : game.passives) {
        const std::optional<std::string> level = findValue(character.skills, passive.id);
        if (!level) {
            continue;
        }
        const Term name{"skill", passive.id};
        if (isOffOnSubclass(character, passive)) {
            flags.push_back({FlagKind::NotAllowed, {"skill_main_only", {{"skill", name}}}});
        } else if (lacksItsBase(character, passive)) {
            flags.push_back({FlagKind::NotAllowed,
                             {"skill_needs_skill",
                              {{"skill", name}, {"other", Term{"skill", passive.needs}}}}});
        } else if (!canUse(character, passive)) {
            flags.push_back(
                {FlagKind::NotAllowed,
                 {"skill_other_class",
                  {{"skill", name}, {"class", Term{"class", passive.classes.front()}}}}});
        } else if (*level != passiveLevel) {
            flags.push_back(
                {FlagKind::Unknown, {"only_top_level", {{"skill", name}, {"level", *level}}}});
        }
    }
    return flags;
}

} // namespace yunque
