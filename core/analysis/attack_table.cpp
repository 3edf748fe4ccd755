#include "core/analysis/attack_table.h"

#include "core/analysis/attacks.h"
#include "core/analysis/hit_report.h"
#include "core/analysis/situation.h"
#include <algorithm>

namespace yunque {

std::vector<AttackRow> attackTable(const Plan& plan, MatchupRequest request) {
    request.attack = normalAttack;
    const ResolvedMatchup resolved = resolveMatchup(plan, request);
    const GameInfo& game = resolved.rules->info();
    Matchup matchup = resolved.matchup;

    std::vector<AttackRow> rows;
    for (const AttackInfo& attack : attacksOf(game, matchup.attacker.character())) {
        if (attack.id != "custom" && isAtHand(*matchup.attacker.build, attack)) {
            matchup.attack = attack.id;
            matchup.situation = readSituation(game, attack, request.situation);
            rows.push_back({attack, castOf(resolved.rules->summaries(matchup)).mean});
        }
    }
    std::ranges::stable_sort(rows, std::greater(), &AttackRow::cast);
    return rows;
}

} // namespace yunque
