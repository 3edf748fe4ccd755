// Several gear sets or characters, each put in turn on one side of the selected matchup.
#pragma once

#include "app/document/chart_sweeps.h"
#include "app/document/selection.h"
#include "core/analysis/hit_report.h"

namespace yunque {

class Comparison : public QObject {
    Q_OBJECT

public:
    /// As many as there are colours that can be told apart.
    static constexpr int mostEntrants = 7;

    struct Candidate {
        std::string character;
        std::string set; ///< empty for a character without sets
        QString title;
        bool chosen = false;
    };

    struct Entrant {
        QString title;
        ResolvedMatchup resolved;
        HitReport report;
        std::optional<double> hitsToKill;
    };

    Comparison(Document& document, Selection& selection);

    /// It computes only while its page is on screen.
    void setActive(bool active);

    Side side() const { return m_side; }
    void setSide(Side side);

    /// Until the user chooses: the sets of whoever is on that side, or if it has just one, the
    /// other characters too.
    std::vector<Candidate> candidates() const;
    bool choose(const Candidate& candidate, bool chosen);

    const std::vector<Entrant>& entrants() const { return m_entrants; }
    const std::optional<Problem>& problem() const { return m_problem; }
    const ChartSweeps& sweeps() const { return m_sweeps; }
    bool busy() const { return m_job.busy() || m_sweeps.busy(); }

Q_SIGNALS:
    void candidatesChanged();
    void entrantsChanged();

private:
    ResolvedMatchup matchupOf(const Candidate& candidate) const;
    void start();

    Document& m_document;
    Selection& m_selection;
    bool m_active = false;
    Side m_side = Side::Attacker;
    std::optional<std::vector<Candidate>> m_chosen;
    std::vector<Entrant> m_entrants;
    std::optional<Problem> m_problem;
    ChartSweeps m_sweeps;
    LatestJob m_job;
};

} // namespace yunque
