#include "core/games/metin2/rotation_flags.h"

#include "core/games/metin2/pace.h"
#include "core/games/metin2/repertoire.h"

namespace yunque::metin2 {

std::vector<Flag> rotationFlags(std::span<const HitContext> attacks) {
    using Use = FightPart::Use;
    const HitContext& normal = attacks.front();
    const GameInfo& game = normal.data.game;
    const Build& build = *normal.matchup.attacker.build;
    const Character& character = build.character;

    if (normal.monsters.attacker) {
        return {
            {.message = {"monster_is_stock", {{"name", character.name}}}, .side = Side::Attacker}};
    }

    std::vector<Flag> flags;
    const auto flag = [&](FlagKind kind, Message message) {
        message.arguments["name"] = character.name;
        flags.push_back({.kind = kind, .message = std::move(message), .side = Side::Attacker});
    };
    const auto flagSkills = [&](FlagKind kind, Message message, const auto& isOne) {
        std::vector<Term> skills;
        for (const KnownSkill& known : repertoireOf(game, build)) {
            if (isOne(*known.attack, known.use)) {
                skills.push_back({"attack", known.attack->id});
            }
        }
        if (!skills.empty()) {
            message.arguments["skills"] = std::move(skills);
            flag(kind, std::move(message));
        }
    };
    const auto isCast = [&](const AttackInfo& skill) {
        return std::ranges::count(attacks, skill.id, &HitContext::attack) > 0;
    };

    if (character.branch.empty() && !character.rotation) {
        flag(FlagKind::Unknown,
             {"branch_assumed", {{"branch", Term{"branch", branchOf(game, build)}}}});
    }
    flagSkills(FlagKind::Unknown, {"levels_assumed", {{"level", game.topSkillLevel}}},
               [&](const AttackInfo& skill, Use /*use*/) {
                   return isCast(skill) && !character.skills.contains(skill.id);
               });
    flagSkills(FlagKind::NotAllowed, {"rotation_other_class"},
               [](const AttackInfo& /*skill*/, Use use) { return use == Use::OtherClass; });
    flagSkills(
        FlagKind::NotAllowed, {"rotation_other_branch"}, [&](const AttackInfo& skill, Use /*use*/) {
            return isCast(skill) && !character.branch.empty() && skill.branch != character.branch;
        });
    flagSkills(FlagKind::NotAllowed, {"rotation_needs_weapon"},
               [](const AttackInfo& /*skill*/, Use use) { return use == Use::NeedsWeapon; });
    flagSkills(FlagKind::NotAllowed, {"rotation_mounted"}, [&](const AttackInfo& skill, Use use) {
        return use == Use::Used && !isCast(skill);
    });

    if (build.itemIn("weapon") == nullptr) {
        flag(FlagKind::Advice, {"no_weapon"});
    } else if (hitRateOf(normal).from == HitRate::From::SlowerSex) {
        flag(FlagKind::Unknown, {"sex_assumed"});
    }
    return flags;
}

} // namespace yunque::metin2
