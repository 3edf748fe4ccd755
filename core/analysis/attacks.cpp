#include "core/analysis/attacks.h"

#include "core/model/find.h"

#include <iterator>

namespace yunque {

namespace {

AttackInfo infoOf(const OwnAttack& own) {
    return {.id = own.name,
            .fixed = {{"charged", own.charged ? 1 : 0}},
            .element = own.element,
            .pp = own.pp,
            .frames = own.frames};
}

bool isOfItsClass(const Character& character, const AttackInfo& attack) {
    return (attack.classId.empty() || attack.classId == character.classId) &&
           (attack.classes.empty() || contains(attack.classes, character.classId) ||
            contains(attack.classes, character.subclass));
}

} // namespace

AttackInfo attackOf(const GameInfo& game, const Character& character, const std::string& asked) {
    const std::string usual = character.usualAttack.empty() ? normalAttack : character.usualAttack;
    const std::string& id = asked.empty() ? usual : asked;
    if (id == rotationAttack) {
        return game.wholeFights ? AttackInfo{rotationAttack} : throw Refusal({"no_whole_fights"});
    }
    if (const AttackInfo* attack = findBy(game.attacks, &AttackInfo::id, id)) {
        return *attack;
    }
    if (const OwnAttack* own = findBy(character.ownAttacks, &OwnAttack::name, id)) {
        return infoOf(*own);
    }
    throw Refusal({"unknown_attack_among",
                   {{"name", id}, {"known", listed(attacksOf(game, character), &AttackInfo::id)}}});
}

std::vector<AttackInfo> attacksOf(const GameInfo& game, const Character& character) {
    std::vector<AttackInfo> attacks;
    std::ranges::copy_if(game.attacks, std::back_inserter(attacks),
                         [&](const AttackInfo& attack) { return isOfItsClass(character, attack); });
    std::ranges::transform(character.ownAttacks, std::back_inserter(attacks), infoOf);
    return attacks;
}

bool canLearn(const Character& character, const AttackInfo& attack) {
    const bool ownBranch = character.branch.empty() || attack.branch == character.branch;
    return isOfItsClass(character, attack) && (attack.classId.empty() || ownBranch);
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
    const AttackInfo* info = findBy(game.attacks, &AttackInfo::id, attack);
    return info != nullptr ? isOfItsClass(character, *info)
                           : findBy(character.ownAttacks, &OwnAttack::name, attack) != nullptr;
}

std::vector<Flag> attackFlags(const GameInfo& game, const Build& build, const AttackInfo& attack) {
    const Character& character = build.character;
    const Term name{"attack", attack.id};
    std::vector<Flag> flags;
    const auto flag = [&](FlagKind kind, Message message) {
        flags.push_back({.kind = kind, .message = std::move(message), .side = Side::Attacker});
    };
    if (!isOfItsClass(character, attack)) {
        const std::string& owner = attack.classes.empty() ? attack.classId : attack.classes.front();
        flag(FlagKind::NotAllowed,
             {"skill_other_class", {{"skill", name}, {"class", Term{"class", owner}}}});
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
