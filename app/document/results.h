// What the selected attack comes to.
#pragma once

#include "app/document/chart_sweeps.h"
#include "app/document/selection.h"
#include "core/analysis/hit_report.h"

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
        HitReport report;           ///< an outline, without the distributions
        std::vector<Blanks> blanks; ///< the target's first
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

    Computed<FiguresInput, Figures> figures;
    ChartSweeps charts;

    // Each of these follows from the one before.
    Computed<MatchupInput, Cast> cast;
    Computed<std::shared_ptr<const Cast>, KillReport> kill;
    Computed<KillWithin, std::optional<double>> killChance;
};

} // namespace yunque
