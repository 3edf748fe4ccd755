// What the selected matchup comes to. It follows every change, off the window's thread; until the
// new figures arrive, the old ones stand.
#pragma once

#include "app/document/chart_sweeps.h"
#include "app/document/selection.h"
#include "core/analysis/hit_report.h"

#include <memory>

namespace yunque {

class Results : public QObject {
    Q_OBJECT

public:
    struct Blanks {
        Side side = Side::Target;
        std::vector<StatIndex> stats;
    };

    struct Figures {
        ResolvedMatchup resolved;
        HitReport report;           ///< an outline; `spread` follows
        std::vector<Blanks> blanks; ///< the target's first
    };

    Results(const Document& document, Selection& selection);

    /// Null before the first result, and when there is a `problem`.
    const Figures* figures() const { return m_figures ? &*m_figures : nullptr; }
    const std::optional<Problem>& problem() const { return m_problem; }
    /// The first hit with its distribution. Null as `figures` is.
    const Hit* spread() const { return m_cast ? &m_cast->front() : nullptr; }

    const std::shared_ptr<const KillReport>& kill() const { return m_kill; }
    const ChartSweeps& sweeps() const { return m_sweeps; }

    /// The single hit that the steps follow.
    const Path& path() const { return m_path; }
    void setPath(const Path& path);

    bool busy() const { return m_hitJob.busy() || m_detailJob.busy() || m_sweeps.busy(); }

Q_SIGNALS:
    void figuresChanged();
    void spreadChanged();
    void killChanged();

private:
    using Cast = std::shared_ptr<const std::vector<Hit>>;

    void start();
    void startHit();
    void takeFigures(Result<Figures> figures);
    void takeSpread(Cast cast);

    Selection& m_selection;
    Path m_path;
    std::optional<Figures> m_figures;
    std::optional<Problem> m_problem;
    Cast m_cast;
    std::shared_ptr<const KillReport> m_kill;
    ChartSweeps m_sweeps;
    LatestJob m_hitJob;
    LatestJob m_detailJob; ///< the spread, and then the hits to kill
};

} // namespace yunque
