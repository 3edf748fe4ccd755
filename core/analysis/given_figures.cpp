#include "core/analysis/given_figures.h"

#include "core/model/find.h"
#include "core/sheets/assumed.h"
#include <algorithm>

namespace yunque {

GivenFigures::GivenFigures(const RuleSet& rules, const Character& character)
    : m_game(rules.info()), m_totals(rules, character) {}

bool GivenFigures::isFilledIn(StatIndex stat) const {
    return character().filledIn.stats.contains(m_game.stats[stat].id);
}

bool GivenFigures::counts(StatIndex stat) const {
    const StatInfo& info = m_game.stats[stat];
    return (info.role != StatRole::Derived || info.typed) &&
           assumptionMatters(m_game, character(), info.id);
}

GivenFigures::Tally GivenFigures::tally() const {
    Tally tally;
    Tally weapon;
    for (StatIndex stat = 0; stat < m_game.stats.size(); ++stat) {
        if (isKnown(stat) && counts(stat)) {
            Tally& part = isWeaponFigure(m_game, m_game.stats[stat].id) ? weapon : tally;
            ++(isFilledIn(stat) ? part.assumed : part.given);
        }
    }
    if (weapon.given + weapon.assumed > 0) {
        ++(weapon.given > 0 ? tally.given : tally.assumed);
    }
    return tally;
}

std::vector<UnmetRequirement> shortfallsOf(const RuleSet& rules, const Character& member,
                                           std::span<const Requirement> requirements) {
    const GivenFigures figures(rules, member);
    std::vector<UnmetRequirement> shortfalls;
    for (const Requirement& requirement : requirements) {
        const bool replaced = std::ranges::any_of(requirements, [&](const Requirement& other) {
            return other.stat == requirement.stat && other.classId == member.classId;
        });
        if (requirement.classId.empty() ? replaced : requirement.classId != member.classId) {
            continue;
        }

        std::optional<double> has;
        const std::optional<StatIndex> stat = rules.info().findStat(requirement.stat);
        if (requirement.stat == levelRequirement) {
            has = member.level;
        } else if (stat && !member.assumed && figures.isKnown(*stat) &&
                   !figures.isFilledIn(*stat)) {
            has = figures.total(*stat);
        }
        if (!has || *has < requirement.least) {
            shortfalls.push_back({requirement, has});
        }
    }
    return shortfalls;
}

} // namespace yunque
