// What the selected matchup comes to, as a whole fight and by one attack.
#pragma once

#include "app/document/chart_sweeps.h"
#include "app/document/selection.h"
#include "core/analysis/hit_report.h"
#include "core/analysis/timeline.h"

namespace yunque {

struct Results {
    Results(const Selection& selection, Workers& workers);

    static constexpr int mostHitsAsked = 9'999'999;

    struct FiguresInput {
        MatchupInput matchup;
        Roll roll = Roll::Mid; ///< with `chances`, the hit that the steps follow
        std::vector<std::string> chances;

        bool operator==(const FiguresInput&) const = default;
    };

    struct Blanks {
        Side side = Side::Target;
        std::vector<StatIndex> stats;
    };

    struct Figures {
        ResolvedMatchup resolved;
        HitReport report; ///< an outline, without the distributions
    };

    struct Remarks {
        Matchup matchup;
        std::vector<Flag> flags;
        std::vector<Blanks> blanks; ///< the target's first
    };

    struct Fight {
        Matchup matchup;
        FightReport report;
    };

    struct DuelInput {
        MatchupInput matchup;
        bool potions = true;

        bool operator==(const DuelInput&) const = default;
    };

    struct Duel {
        Matchup matchup;
        BySide<std::vector<FightPart>> parts;
        Timeline timeline;
    };

    struct Cast {
        ResolvedMatchup resolved;
        HitReport report;
    };

    struct KillWithin {
        std::shared_ptr<const KillReport> report;
        Whole hits = 0;

        bool operator==(const KillWithin&) const = default;
    };

    // These two follow the attack that is selected, which may be the whole fight.
    ChartSweeps charts;
    Computed<MatchupInput, Remarks> remarks;

    Computed<MatchupInput, Fight> fight;
    Computed<DuelInput, Duel> duel;
    Computed<FiguresInput, Figures> figures;

    // Each of these follows from the one before.
    Computed<MatchupInput, Cast> cast;
    Computed<std::shared_ptr<const Cast>, KillReport> kill;
    Computed<KillWithin, std::optional<double>> killChance;
};

} // namespace yunque
