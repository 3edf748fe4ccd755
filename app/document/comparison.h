// Several gear sets or characters, each put in turn on one side of the selected matchup.
#pragma once

#include "app/document/chart_sweeps.h"
#include "app/document/selection.h"
#include "core/analysis/damage_map.h"
#include "core/analysis/hit_report.h"
#include "core/analysis/timeline.h"

namespace yunque {

class Comparison {
    Q_DECLARE_TR_FUNCTIONS(Comparison)

public:
    /// As many as there are colours that can be told apart.
    static constexpr int mostEntrants = 7;

    struct Candidate {
        View::Entrant who;
        QString title;
        bool ticked = false;
    };

    struct Input {
        Side side = Side::Attacker;
        std::vector<MatchupInput> matchups;
        QStringList titles;
        bool potions = true;

        bool operator==(const Input&) const = default;
    };

    struct Entrant {
        QString title;
        ResolvedMatchup resolved;

        // By one attack.
        HitReport report;
        std::optional<double> hitsToKill;
        std::optional<double> struckBack; ///< the mean of the target's own attack on the attacker

        // By a whole fight.
        Sustained fight;
        std::optional<double> wins;
    };

    struct MapInput {
        Input compared;
        std::vector<Character> rivals;

        bool operator==(const MapInput&) const = default;
    };

    Comparison(Selection& selection, Workers& workers);

    /// Until the user chooses: the sets of whoever is on that side, or if it has just one, the
    /// other characters too.
    std::vector<Candidate> candidates() const;
    bool tick(const View::Entrant& who, bool ticked);

    Computed<Input, std::vector<Entrant>> entrants;
    ChartSweeps charts;
    Computed<MapInput, std::optional<DamageMap>> map;

private:
    Input input() const;
    MapInput mapInput() const;
    MatchupInput matchupOf(const View::Entrant& who) const;

    Selection& m_selection;
};

} // namespace yunque
