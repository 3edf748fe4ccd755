#include "core/edits/character_edits.h"

#include "core/edits/shown_totals.h"
#include "core/model/find.h"
#include "core/sheets/passives.h"

namespace yunque {

namespace {

void keepingRivalsTotals(const RuleSet& rules, Character& character,
                         const std::function<void(Character&)>& edit) {
    if (character.rival) {
        keepingTypedTotals(rules, character, edit);
    } else {
        edit(character);
    }
}

} // namespace

void changeClass(const RuleSet& rules, Character& character, const std::string& classId) {
    if (classId == character.classId) {
        return;
    }
    const GameInfo& game = rules.info();
    keepingRivalsTotals(rules, character, [&](Character& changed) {
        changeTrait(game, changed, &Character::classId, classId);
        changed.branch.clear();
        changed.usualAttack.clear();
        changed.rotation.reset();
        std::erase_if(changed.buffs, [&](const Buff& buff) {
            const BuffInfo* info = findBy(game.buffs, &BuffInfo::id, buff.id);
            return info != nullptr && !buff.caster && !info->classId.empty() &&
                   info->classId != classId;
        });
    });
}

void changeLevel(const RuleSet& rules, Character& character, int level) {
    keepingRivalsTotals(rules, character, [&](Character& changed) { changed.level = level; });
}

void changeTrait(const GameInfo& game, Character& character, std::string Character::* trait,
                 const std::string& id) {
    const Character before = character;
    character.*trait = id;
    if (character.branch != before.branch) {
        character.rotation.reset();
    }
    for (const PassiveInfo& passive : game.passives) {
        if (canUse(before, passive) && !canUse(character, passive)) {
            character.skills.erase(passive.id);
        }
    }
}

void changeBranch(const Typical& typical, Character& character, const std::string& id) {
    const bool first = character.branch.empty() && !id.empty();
    changeTrait(typical.rules().info(), character, &Character::branch, id);

    // Nobody fights without them, and advice without them would mislead.
    if (first && character.buffs.empty() && character.filledIn.empty()) {
        character.buffs = typical.character(character.classId, id, character.level).buffs;
    }
}

void setPassive(const GameInfo& game, Character& character, const PassiveInfo& passive,
                bool learned) {
    for (const PassiveInfo& other : game.passives) {
        const bool same = other.id == passive.id;
        if (learned && (same || other.id == passive.needs)) {
            character.skills.try_emplace(other.id, passiveLevel);
        } else if (!learned && (same || other.needs == passive.id)) {
            character.skills.erase(other.id);
        }
    }
}

} // namespace yunque
