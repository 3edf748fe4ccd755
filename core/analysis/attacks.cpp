#include "core/analysis/attacks.h"

#include "core/model/find.h"

namespace yunque {

const AttackInfo& attackOf(const GameInfo& game, const Character& character,
                           const std::string& asked) {
    const std::string usual = character.usualAttack.empty() ? normalAttack : character.usualAttack;
    const std::string& id = asked.empty() ? usual : asked;
    if (id == rotationAttack) {
        static const AttackInfo wholeFight{rotationAttack};
        return game.wholeFights ? wholeFight : throw Refusal({"no_whole_fights"});
    }
    const AttackInfo* attack = findBy(game.attacks, &AttackInfo::id, id);
    if (attack == nullptr) {
        throw Refusal(
            {"unknown_attack_among",
             {{"name", id}, {"known", listed(attacksOf(game, character), &AttackInfo::id)}}});
    }
    return *attack;
}

std::vector<const AttackInfo*> attacksOf(const GameInfo& game, const Character& character) {
    std::vector<const AttackInfo*> attacks;
    for (const AttackInfo& attack : game.attacks) {
        if (attack.classId.empty() || attack.classId == character.classId) {
            attacks.push_back(&attack);
        }
    }
    return attacks;
}

bool canLearn(const Character& character, const AttackInfo& attack) {
    const bool ownBranch = character.branch.empty() || attack.branch == character.branch;
    return attack.classId.empty() || (attack.classId == character.classId && ownBranch);
}

bool isArmedFor(const Build& build, const AttackInfo& attack) {
    return attack.needs.empty() || std::ranges::any_of(build.worn, [&](const WornItem& worn) {
               return contains(attack.needs, worn.item.type);
           });
}

bool isAtHand(const Build& build, const AttackInfo& attack) {
    return canLearn(build.character, attack) &&
           (!attack.classId.empty() || isArmedFor(build, attack));
}

bool hasAttack(const GameInfo& game, const Character& character, const std::string& attack) {
    return contains(attacksOf(game, character), findBy(game.attacks, &AttackInfo::id, attack));
}

std::vector<Flag> attackFlags(const GameInfo& game, const Build& build, const AttackInfo& attack) {
    const Character& character = build.character;
    const Term name{"attack", attack.id};
    std::vector<Flag> flags;
    const auto flag = [&](FlagKind kind, Message message) {
        flags.push_back({.kind = kind, .message = std::move(message), .side = Side::Attacker});
    };
    if (!attack.classId.empty() && attack.classId != character.classId) {
        flag(FlagKind::NotAllowed,
             {"skill_other_class", {{"skill", name}, {"class", Term{"class", attack.classId}}}});
    } else if (!canLearn(character, attack)) {
        flag(FlagKind::NotAllowed,
             {"skill_other_branch", {{"skill", name}, {"branch", Term{"branch", attack.branch}}}});
    }

    if (!isArmedFor(build, attack)) {
        flag(FlagKind::NotAllowed, {"skill_needs_weapon", {{"skill", name}}});
    }
    if (!attack.classId.empty() && !character.skills.contains(attack.id)) {
        flag(FlagKind::Unknown,
             {"level_assumed", {{"skill", name}, {"level", game.topSkillLevel}}});
    }
    return flags;
}

} // namespace yunque
