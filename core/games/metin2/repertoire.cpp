#include "core/games/metin2/repertoire.h"

#include "core/model/find.h"

namespace yunque::metin2 {

std::string branchOf(const GameInfo& game, const Build& build) {
    const Character& character = build.character;
    if (!character.branch.empty()) {
        return character.branch;
    }
    for (const AttackInfo& attack : game.attacks) {
        if (attack.classId == character.classId && character.skills.contains(attack.id)) {
            return attack.branch;
        }
    }
    const bool archer = character.classId == "ninja" && build.typeIn("weapon") == "bow";
    return archer ? "archer" : game.classInfo(character.classId).branches.front();
}

std::vector<KnownSkill> repertoireOf(const GameInfo& game, const Build& build) {
    using Use = FightPart::Use;
    const Character& character = build.character;
    if (isMonster(game, character)) {
        return {};
    }
    const std::string branch = branchOf(game, build);

    std::vector<KnownSkill> skills;
    for (const AttackInfo& attack : game.attacks) {
        const bool ownClass = attack.classId == character.classId;
        const bool ofBranch = ownClass && attack.branch == branch;
        const bool chosen =
            character.rotation ? contains(*character.rotation, attack.id) : ofBranch;
        if (attack.classId.empty() || !(chosen || ofBranch)) {
            continue;
        }
        const bool armed = attack.needs.empty() || contains(attack.needs, build.typeIn("weapon"));
        skills.push_back({&attack, !ownClass ? Use::OtherClass
                                   : !armed  ? Use::NeedsWeapon
                                   : chosen  ? Use::Used
                                             : Use::LeftOut});
    }
    return skills;
}

} // namespace yunque::metin2
