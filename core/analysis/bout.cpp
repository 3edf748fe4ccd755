#include "core/analysis/bout.h"

#include "core/analysis/situation.h"
#include "core/games/server_rules.h"
#include "core/model/find.h"
#include "core/sheets/make_sheet.h"
#include "core/sheets/plan_check.h"

namespace yunque {
namespace {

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

} // namespace

Bout makeBout(const Plan& plan, const MatchupRequest& request) {
    return makeBout(rulesOf(plan), plan, request);
}

Bout makeBout(const RuleSet& rules, const Plan& plan, const MatchupRequest& request) {
    const GameInfo& game = rules.info();
    const Character& attacker = characterNamed(plan, request.attacker);
    const Character& target = characterNamed(plan, request.target);
    const AttackInfo& attack = attackOf(game, attacker, request.attack);

    // One hit does not depend on the answer to it, but a mistyped id must not pass.
    attackOf(game, target, request.targetAttack);

    Bout bout{
        .rules = &rules,
        .attacker = makeSheet(rules, attacker, request.set),
        .target = makeSheet(rules, target, request.targetSet),
        .flags = planFlags(plan),
    };
    bout.matchup = {bout.attacker.fighter, bout.target.fighter, attack.id,
                    readSituation(game, attack, request.situation), request.roll};
    append(bout.flags, attackFlags(game, *bout.attacker.fighter.build, attack));
    for (const SituationKey& key : game.situation) {
        if (request.situation.contains(key.id) && !isReadBy(key, attack.id)) {
            bout.flags.push_back(
                {FlagKind::Unknown,
                 {"situation_unused", {{"name", key.id}, {"attack", Term{"attack", attack.id}}}}});
        }
    }
    return bout;
}

Result<void> checkView(const Plan& plan) {
    return attempt([&] {
        if (plan.view) {
            makeBout(plan, plan.view->matchup);
        }
    });
}

const Character& characterNamed(const Plan& plan, const std::string& name) {
    if (const Character* character = findBy(plan.characters, &Character::name, name)) {
        return *character;
    }
    throw Refusal({"unknown_character", {{"name", name}}});
}

const AttackInfo& attackOf(const GameInfo& game, const Character& character,
                           const std::string& asked) {
    const std::string usual = character.usualAttack.empty() ? normalAttack : character.usualAttack;
    const std::string& id = asked.empty() ? usual : asked;
    const AttackInfo* attack = findBy(game.attacks, &AttackInfo::id, id);
    if (attack == nullptr) {
        throw Refusal(
            {"unknown_attack_among",
             {{"name", id}, {"known", listed(attacksOf(game, character), &AttackInfo::id)}}});
    }
    return *attack;
}

std::string idOf(Side side) {
    return side == Side::Attacker ? "attacker" : "target";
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

} // namespace yunque
