#include "core/analysis/fight.h"

#include "core/analysis/hit_report.h"

namespace yunque {
namespace {

BySide<double> hpIn(const RuleSet& rules, const Matchup& matchup) {
    return {hpOf(rules.info(), matchup.attacker), hpOf(rules.info(), matchup.target)};
}

std::vector<FightPart> partsOf(const Offense& own, const Offense& rival) {
    std::vector<FightPart> parts = own.parts;
    const double reflected = rival.pressure.reflected;
    if (reflected > 0) {
        const double hits = rival.parts.front().perSecond;
        parts.push_back({.kind = FightPart::Kind::Reflect,
                         .id = "reflect",
                         .damage = reflected / hits,
                         .perSecond = hits});
    }
    for (FightPart& part : parts) {
        part.share = part.dps() > 0 ? part.dps() / (own.pressure.dps + reflected) : 0;
    }
    return parts;
}

} // namespace

Sustained sustainedOf(const RuleSet& rules, const Matchup& matchup) {
    const FightRules& fights = rules.fights();
    return {{fights.pressure(matchup), fights.pressure(matchup.reversed())}, hpIn(rules, matchup)};
}

std::vector<std::string> FightReport::rotation(Side side) const {
    std::vector<std::string> skills;
    for (const FightPart& part : parts[side]) {
        if (part.kind == FightPart::Kind::Skill && part.use == FightPart::Use::Used) {
            skills.push_back(part.id);
        }
    }
    return skills;
}

FightReport reportFight(const ResolvedMatchup& resolved) {
    const FightRules& fights = resolved.rules->fights();
    const Offense dealt = fights.offense(resolved.matchup);
    const Offense taken = fights.offense(resolved.matchup.reversed());
    return {
        .sustained = {{dealt.pressure, taken.pressure}, hpIn(*resolved.rules, resolved.matchup)},
        .parts = {partsOf(dealt, taken), partsOf(taken, dealt)},
        .usualPotions = fights.usualPotions(),
        .flags = matchupFlags(resolved),
    };
}

} // namespace yunque
